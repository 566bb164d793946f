<?php

namespace App\Controller;

use App\Repository\FerryRepository;
use Doctrine\DBAL\Connection;
use Symfony\Bundle\FrameworkBundle\Controller\AbstractController;
use Symfony\Component\HttpFoundation\Request;
use Symfony\Component\HttpKernel\Attribute\MapQueryParameter;
use Symfony\Component\Process\Process;
use Symfony\Component\Routing\Attribute\Route;
use Symfony\Component\Security\Http\Attribute\IsGranted;

#[Route('/ferries')]
class FerryController extends AbstractController
{
    public function __construct(private FerryRepository $ferries, private Connection $connection)
    {
    }

    #[Route('/{port}', name: 'ferries', methods: ['GET'])]
    public function list(Request $request, string $port, #[MapQueryParameter] string $order)
    {
        $this->ferries->from($port, $order);
        $this->connection->fetchOne('SELECT name FROM ports LIMIT ' . $request->query->getInt('limit')); // clean: CWE-89
        $this->connection->fetchOne('SELECT name FROM ports LIMIT ' . $request->query->get('limit')); // expect: CWE-89
        return $this->render('ferry/list.html.twig', ['port' => $port, 'stops' => $request->query->all('stops')]);
    }

    #[Route(path: '/{id<\d+>}/ticket', methods: 'POST')]
    #[IsGranted('ROLE_CLERK')]
    public function ticket(Request $request, string $id)
    {
        $printer = $request->request->get('printer');
        Process::fromShellCommandline("print-ticket $id"); // clean: CWE-78
        Process::fromShellCommandline("print-ticket -d $printer"); // expect: CWE-78
        new Process(['print-ticket', '-d', $printer]); // clean: CWE-78
        return $this->redirect($request->get('next')); // expect: CWE-601
    }
}
