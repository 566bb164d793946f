import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { connectPostgres } from '../../src/platform/database/postgres.ts';
import { createFirstTables } from '../../src/platform/migrations/0001-accounts-projects-scans.ts';
import { addScansOfChanges } from '../../src/platform/migrations/0002-scans-of-changes.ts';
import { createGitHubTables } from '../../src/platform/migrations/0003-github-app.ts';
import { addTriage } from '../../src/platform/migrations/0009-triage.ts';
import { filtered } from '../../src/scans/triage/filters.ts';
import { getHistory } from '../../src/scans/triage/history.ts';
import { newStorage } from '../support/databases.ts';

test('a finding that an earlier release stored can be searched, and keeps its dismissal', async () => {
  const { db } = await connectPostgres((await newStorage('postgres')).DATABASE_URL, console);
  onTestFinished(() => db.destroy());
  await createFirstTables(db);
  await addScansOfChanges(db);
  await createGitHubTables(db);
  const id = crypto.randomUUID();
  const details = {
    rule: 'sql-injection',
    title: 'SQL injection',
    file: 'Db.js',
    line: 3,
    cwe: 89,
    evidence: 'traced',
  };
  await sql
    .raw(`insert into organisations (id, name) values ('${id}', 'Shop');
    insert into projects (id, organisation_id, name, code_provider, status) values ('${id}', '${id}', 'App', 'github', 'ready');
    insert into scans (id, project_id, number, kind, request, status) values ('${id}', '${id}', 1, 'push', '{}', 'completed');
    insert into findings (id, project_id, number, state, severity_order, last_scan_id)
      values ('${id}', '${id}', 1, 'dismissed', 0, '${id}');
    insert into sightings values ('${id}', '${id}', 0, true, '${JSON.stringify(details)}');
    insert into finding_events (finding_id, state, actor, reason) values ('${id}', 'dismissed', 'grace', 'Staff only')`)
    .execute(db);

  await addTriage(db);
  const filters = { q: 'db.js CWE-89', rule: 'sql-injection', state: 'dismissed' } as const;
  expect(
    await filtered(db, { projects: [{ id }] }, filters)
      .select('id')
      .execute(),
  ).toEqual([{ id }]);
  expect(await getHistory(db, id, id)).toMatchObject([{ type: 'dismissed', actor: 'grace', reason: 'Staff only' }]);
});
