<?php
require 'lib/database.php';

$host = $_GET['host'];
system('ping -c 1 ' . $host); // expect: CWE-78
system('ping -c 1 ' . escapeshellarg($host)); // clean: CWE-78
$answer = `dig $host`; // expect: CWE-78
if (filter_var($host, FILTER_VALIDATE_IP)) {
    exec("traceroute $host"); // clean: CWE-78
}
if (filter_var($host, FILTER_VALIDATE_URL)) {
    exec("curl $host"); // expect: CWE-78
}
if (preg_match('/^[a-z0-9.]+$/iD', $host) === 1) {
    exec("whois $host"); // clean: CWE-78
}
if (preg_match('/[a-z]+/', $host)) {
    exec("whois $host"); // expect: CWE-78
}
echo filter_input(INPUT_GET, 'name'); // expect: CWE-79
echo filter_input(INPUT_GET, 'name', FILTER_SANITIZE_FULL_SPECIAL_CHARS); // clean: CWE-79
echo $_SERVER['PHP_SELF']; // expect: CWE-79
echo $_SERVER['DOCUMENT_ROOT']; // clean: CWE-79

$part = $_GET['part'];
include "extras/$part.php"; // expect: CWE-22
if (in_array($part, ['help', 'about'], true)) {
    include "extras/$part.php"; // clean: CWE-22
}
switch ($part) {
    case 'map':
    case 'plan':
        readfile(UPLOADS . "/$part.png"); // clean: CWE-22
        break;
    default:
        readfile(UPLOADS . "/$part"); // expect: CWE-22
}
readfile(UPLOADS . '/' . basename($part)); // clean: CWE-22
$path = realpath(UPLOADS . '/' . $_GET['file']);
if (strpos($path, UPLOADS . '/') !== 0) {
    exit('Not found');
}
unlink($path); // clean: CWE-22

eval('return ' . $_POST['formula'] . ';'); // expect: CWE-94
unserialize(base64_decode($_COOKIE['basket'])); // expect: CWE-502
unserialize($_COOKIE['basket'], ['allowed_classes' => false]); // clean: CWE-502
header('Location: ' . $_GET['next']); // expect: CWE-601
header('Location: /trees.php?page=' . $_GET['page']); // clean: CWE-601

$handle = curl_init();
curl_setopt($handle, CURLOPT_URL, $_GET['feed']); // expect: CWE-918
curl_setopt_array($handle, [CURLOPT_URL => 'https://example.com/', CURLOPT_POSTFIELDS => $_POST['note']]); // clean: CWE-918
curl_setopt($handle, CURLOPT_SSL_VERIFYPEER, false); // expect: CWE-295

$body = file_get_contents('php://input');
echo file_get_contents('about.html'); // clean: CWE-79
simplexml_load_string($body); // clean: CWE-611
(new DOMDocument())->loadXML($body, LIBXML_NOENT | LIBXML_NONET); // expect: CWE-611
(new DOMXPath(new DOMDocument()))->query("//tree[@name='{$_GET['name']}']"); // expect: CWE-643
ldap_search(ldap_connect(), 'dc=orchard', "(uid={$_POST['user']})"); // expect: CWE-90
ldap_search(ldap_connect(), 'dc=orchard', '(uid=' . ldap_escape($_POST['user']) . ')'); // clean: CWE-90

$name = $_FILES['photo']['name'];
move_uploaded_file($_FILES['photo']['tmp_name'], UPLOADS . '/' . $name); // expect: CWE-434
if (in_array(strtolower(pathinfo($name, PATHINFO_EXTENSION)), ['png', 'jpg'])) {
    move_uploaded_file($_FILES['photo']['tmp_name'], UPLOADS . '/' . $name); // clean: CWE-434
}
$password = md5($_POST['password']); // expect: CWE-916
