<?php

declare(strict_types=0);

use Museum\Storage\{Archive, Finder, Wing};
use function Museum\Storage\shout as announce;

function search(Finder $finder): array
{
    return $finder->find($_GET['title']);
}

$archive = new Archive(new PDO('sqlite:museum.db'));
$archive->inRoom($_GET['room'], $_GET['floor']);
$archive->labelled($_GET['label'])->print();
announce('Welcome', suffix: $_GET['suffix']);
echo Wing::from($_GET['wing'])->value; // clean: CWE-79

$name = 'visitor';
$byValue = function () use ($name) {
    echo $name; // clean: CWE-79
};
$seen = '';
$remember = function ($text) use (&$seen) {
    $seen = $text;
};
$name = $_GET['name'];
$greet = fn () => print("Hello, $name"); // expect: CWE-79
$remember($name);
echo $seen; // expect: CWE-79

['a' => $first, 'b' => $second] = ['a' => $name, 'b' => 'fixed'];
echo $first; // expect: CWE-79
echo $second; // clean: CWE-79
[, $last] = explode(' ', $name);
echo $last; // expect: CWE-79
echo match ($name) { 'a', 'b' => $name, default => 'other' }; // clean: CWE-79
echo (int) match ($name) { 'a' => 1, default => $name }; // clean: CWE-79
echo (string) match ($name) { 'a' => 1, default => $name }; // expect: CWE-79
echo $name ?: 'nobody'; // expect: CWE-79
echo $name && true; // clean: CWE-79
echo $name + 1; // clean: CWE-79

preg_match('/id=(.+)/', $name, $loose);
echo $loose[1]; // expect: CWE-79
preg_match('/id=(\d+)/', $name, $strict);
echo $strict[1]; // clean: CWE-79
echo preg_replace('/[^a-z]/', '', $name); // clean: CWE-79

function add_line(array &$lines, $line)
{
    $lines[] = $line;
}
add_line($report, $name);
echo implode("\n", $report); // expect: CWE-79

try {
    throw new RuntimeException("No visitor $name");
} catch (LogicException | RuntimeException $error) {
    echo $error->getMessage(); // expect: CWE-79
}

$printer = new class ($name) {
    public function __construct(private $text)
    {
    }

    public function __invoke()
    {
        return 0;
    }

    public function show()
    {
        echo $this->text; // expect: CWE-79
    }
};
$printer->show();
call_user_func('show_' . $name); // clean: CWE-94
$_GET['action'](); // expect: CWE-94
