<?php
require_once dirname(__FILE__) . '/lib/database.php';

$title = $_GET['title'];
$page = (int) $_GET['page'];
$notice = '';
include 'parts/banner.php';
echo $notice; // expect: CWE-79

trees_in($_POST['field']);
tree($_GET['id']);
render(['heading' => $_GET['heading'], 'footer' => 'Orchard']);

$variety = $link->real_escape_string($_GET['variety']);
$link->query("SELECT name FROM trees WHERE variety = '$variety'"); // clean: CWE-89
$link->query('SELECT name FROM trees WHERE variety = "' . $variety . '"'); // clean: CWE-89
$link->query("SELECT name FROM trees WHERE variety_id = $variety"); // expect: CWE-89
$link->query('SELECT name FROM trees ORDER BY ' . addslashes($_GET['by'])); // expect: CWE-89
$link->query('SELECT name FROM trees WHERE variety = ' . (new PDO('sqlite:a'))->quote($_GET['variety'])); // clean: CWE-89
$link->query(sprintf('SELECT name FROM trees WHERE age = %d', $_GET['age'])); // clean: CWE-89
$link->query(sprintf("SELECT name FROM trees WHERE kind = '%s'", $_GET['kind'])); // expect: CWE-89
$link->query('SELECT name FROM trees WHERE id IN (' . implode(',', array_map('intval', $_GET['ids'])) . ')'); // clean: CWE-89
$link->query('SELECT name FROM trees WHERE id IN (' . implode(',', array_map('trim', $_GET['ids'])) . ')'); // expect: CWE-89

if (is_numeric($_GET['row'])) {
    $link->query("SELECT name FROM trees WHERE line = {$_GET['row']}"); // clean: CWE-89
}
$height = $_GET['height'];
if ($height > 0) {
    $link->query("SELECT name FROM trees WHERE height = $height"); // expect: CWE-89
}
$statement = <<<SQL
    SELECT name FROM trees WHERE planter = '$_GET[planter]'
    SQL;
$link->query($statement); // expect: CWE-89

foreach ($_POST as $column => $value) {
    $changes[] = "$column = ?";
}
$changes[] = 'edited = 1';
$link->prepare('UPDATE beds SET ' . implode(', ', $changes)); // expect: CWE-89
