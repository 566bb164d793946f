import type { FindingsReport, SortedFindings } from '../../contract/index.ts';
import { version } from '../../core/version.ts';
import type { Db } from '../../platform/database/tables.ts';
import { toListedFinding } from '../finding-queries.ts';
import { narrowed, type Scope } from '../triage/filters.ts';
import { readFindings } from '../triage/list.ts';
import { countStates } from '../triage/summary.ts';
import { subjectsOf } from './subjects.ts';

const MOST_REPORTED = 1000;

async function firstFindings(db: Db, scope: Scope, wanted: SortedFindings): Promise<FindingsReport['findings']> {
  const findings = [];
  for await (const rows of readFindings(db, scope, wanted, MOST_REPORTED)) findings.push(...rows.map(toListedFinding));
  return findings;
}

/** The counts and the accepted risks ignore the filters, so that no filter can make a project look better than it is. */
export async function getReport(db: Db, whole: Scope, wanted: SortedFindings): Promise<FindingsReport> {
  const scope = narrowed(whole, wanted.project);
  const accepted = { dismissal: 'accepted_risk', sort: 'severity' } as const;
  const scopes = [];
  for (const subject of await subjectsOf(db, scope)) {
    scopes.push({ ...subject, states: await countStates(db, narrowed(scope, subject.project.id), {}) });
  }
  return {
    created_at: new Date().toISOString(),
    version,
    scopes,
    total: Object.values(await countStates(db, scope, wanted)).reduce((sum, count) => sum + count),
    findings: await firstFindings(db, scope, wanted),
    accepted_total: (await countStates(db, scope, accepted)).dismissed,
    accepted_risks: await firstFindings(db, scope, accepted),
  };
}
