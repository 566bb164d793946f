<?php

namespace App\Repository;

use Doctrine\Bundle\DoctrineBundle\Repository\ServiceEntityRepository;

class FerryRepository extends ServiceEntityRepository
{
    public function from(string $port, string $order): array
    {
        $builder = $this->createQueryBuilder('f')->where('f.port = :port')->setParameter('port', $port); // clean: CWE-89
        return $builder->orderBy("f.$order")->getQuery()->getResult(); // expect: CWE-89
    }
}
