<?php
$pdo = new PDO('sqlite:notes.db');
$pdo->prepare('INSERT INTO notes (body) VALUES (?)')->execute([$_POST['body']]);

foreach ($pdo->query('SELECT body FROM notes')->fetchAll() as $note) {
    echo "<li>{$note['body']}</li>"; // expect: CWE-79
    echo '<li>' . htmlspecialchars($note['body']) . '</li>'; // clean: CWE-79
}

$_SESSION['nickname'] = $_POST['nickname'];
$_SESSION['visits'] = 1;
