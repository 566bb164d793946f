import express, { type Request, type Response } from 'express';
import type { Pool } from 'pg';

interface Shelf {
  find(title: string): Promise<unknown>;
}

interface MemberRequest extends Request {
  member: string;
}

abstract class Table {
  constructor(protected readonly db: Pool) {}

  protected where(clause: string) {
    return this.db.query(`SELECT * FROM ${this.name()} WHERE ${clause}`); // expect: CWE-89
  }

  protected abstract name(): string;
}

class Records extends Table implements Shelf {
  protected name() {
    return 'records';
  }

  find(title: string) {
    return super.where(`title = '${title}'`);
  }
}

class Search {
  #order = 'title';
  private text = '';

  matching(text: string): this {
    this.text = text;
    return this;
  }

  run(db: Pool) {
    db.query(`SELECT * FROM records ORDER BY ${this.#order}`); // clean: CWE-89
    return db.query<{ id: number }>(`SELECT id FROM records WHERE title LIKE '${this.text}'`); // expect: CWE-89
  }
}

export class LoansController {
  constructor(
    private readonly shelf: Shelf,
    private readonly services: { db: Pool },
  ) {}

  borrow = async (req: MemberRequest, res: Response) => {
    await this.shelf.find(req.query.title as string);
    await new Search().matching(String(req.query.text)).run(this.services.db);
    res.send(`<p>${req.params.id!}</p>`); // expect: CWE-79
  };
}

express().get('/health', (req, res) => res.end());
