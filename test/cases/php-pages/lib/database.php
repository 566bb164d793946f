<?php
define('UPLOADS', __DIR__ . '/../uploads');
$link = new mysqli('localhost', getenv('DB_USER'), getenv('DB_PASSWORD'), 'orchard');
$sort = $_GET['sort'] ?? 'name';

function trees_in($field)
{
    global $link;
    $sql = "SELECT name FROM trees WHERE field = '$field'";
    return $link->query($sql); // expect: CWE-89
}

function sorted_trees()
{
    return mysqli_query($GLOBALS['link'], 'SELECT name FROM trees ORDER BY ' . $GLOBALS['sort']); // expect: CWE-89
}

function tree(int $id)
{
    global $link;
    return $link->query("SELECT name FROM trees WHERE id = $id"); // clean: CWE-89
}

function h($text)
{
    return htmlspecialchars($text, ENT_QUOTES);
}

function render($variables)
{
    extract($variables);
    include __DIR__ . '/../parts/card.php';
}
