<?php

namespace App\Controller;

use Symfony\Component\HttpFoundation\Response;

class TimetableController
{
    public function show(string $day, string $line): Response
    {
        if ($line === 'all') {
            return new Response("<h1>Day $day</h1>"); // clean: CWE-79
        }
        return new Response("<h1>Line $line</h1>"); // expect: CWE-79
    }

    /**
     * @Route("/notices/{topic}", methods={"GET"})
     */
    public function notices($topic): Response
    {
        return new Response($topic, 200, ['Content-Type' => 'text/plain']); // clean: CWE-79
    }
}
