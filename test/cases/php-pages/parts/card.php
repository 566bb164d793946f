<h2><?= $heading ?></h2> <!-- expect: CWE-79 -->
<p><?= h($heading), $footer ?></p> <!-- clean: CWE-79 -->
