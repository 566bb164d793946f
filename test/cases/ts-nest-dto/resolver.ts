import { Resolver, Query, Args, ResolveField, Parent } from '@nestjs/graphql';
import { Int } from '@nestjs/graphql';
import { DataSource } from 'typeorm';
@Resolver()
export class R {
  constructor(private readonly db: DataSource) {}
  @Query(() => String) a(@Args('id', { type: () => Int }) id: number, @Args('input') input: In) {
    this.db.query(`select ${id}`);
    return this.db.query(`select ${input.q}`); // expect: CWE-89
  }
}
