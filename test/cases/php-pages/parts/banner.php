<?php $notice .= '<b>' . $_COOKIE['notice'] . '</b>'; ?>
<title><?php echo $title; ?></title> <!-- expect: CWE-79 -->
<?php if ($page): ?>
  <p>Page <?= $page ?></p> <!-- clean: CWE-79 -->
<?php endif; ?>
