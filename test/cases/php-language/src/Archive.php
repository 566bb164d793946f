<?php

namespace Museum\Storage;

use PDO as Database;

interface Finder
{
    public function find(string $title): array;
}

trait RunsCommands
{
    protected function run(string $command): void
    {
        passthru($command); // expect: CWE-78
    }
}

enum Wing: string
{
    case East = 'east';
}

abstract class Store
{
    public function __construct(protected readonly Database $database)
    {
    }

    protected static function quoted(string $text): string
    {
        return "'$text'";
    }
}

final class Archive extends Store implements Finder
{
    use RunsCommands;

    private const ROOM = '/^\d+$/';
    private string $label = '';

    public function find(string $title): array
    {
        $sql = self::quoted($title);
        return $this->database->query($sql)->fetchAll(); // expect: CWE-89
    }

    public function inRoom(string $room, ?int $floor = null): void
    {
        if (!preg_match(self::ROOM, $room)) {
            throw new \InvalidArgumentException('No such room');
        }
        $this->database->exec("DELETE FROM loans WHERE room = $room AND floor = $floor"); // clean: CWE-89
    }

    public function labelled(string $label): static
    {
        $this->label = $label;
        return $this;
    }

    public function print(): void
    {
        $this->run("lp -t {$this->label}");
    }
}

function shout(string $text, string $suffix = '!'): void
{
    echo $text; // clean: CWE-79
    echo $suffix; // expect: CWE-79
}
