import { PrismaClient } from '@prisma/client';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Model } from 'objection';
import { DataSource, Raw, type Repository } from 'typeorm';

export const source = new DataSource({ type: 'postgres' });
export class Prisma extends PrismaClient {}
export class Bed extends Model {}

export class Plants {
  constructor(
    private readonly plants: Repository<object>,
    private readonly em: EntityManager,
  ) {}

  async search(genus: string) {
    await this.em.execute(`SELECT * FROM plants WHERE genus = '${genus}'`); // expect: CWE-89
    await this.plants.findBy({ genus: Raw((column) => `${column} = '${genus}'`) }); // expect: CWE-89
    return this.plants
      .createQueryBuilder('plant')
      .where('plant.genus = :genus', { genus }) // clean: CWE-89
      .orWhere(`plant.family = '${genus}'`) // expect: CWE-89
      .getMany();
  }
}
