import { sql } from 'kysely';
import type { StoredFailure } from '../../platform/database/deployment-tables.ts';
import type { Db } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { repeat } from '../../platform/repeat.ts';
import { removeProjectFiles } from '../../projects/files.ts';
import { findProject, type ProjectRow } from '../../projects/queries.ts';
import { runOnProject } from '../on-project.ts';
import type { CodeAccess } from '../source.ts';
import { planDeployment } from './plan.ts';
import { recordDeployments, terminated, unfinishedDeployments } from './recorder.ts';
import { openSecrets } from './secrets.ts';

const CHECK_EVERY_MS = 250;
const INTERRUPTED = 'The server stopped, or met an error, during the test. Test again.';

/** A monorepo's test adds a row for each further app. A test that is still waiting for its turn isn't among them. */
function belongsTo(id: string) {
  return sql<boolean>`scan_id is null and exists (
    select from deployments first where first.id = ${id} and first.project_id = deployments.project_id
    and (first.id = deployments.id or (deployments.script <> '' and deployments.created_at > first.created_at))
  )`;
}

async function finish(db: Db, id: string, message?: string): Promise<void> {
  const failure = message && ({ step: 'source', message, likely_cause: null, last_lines: [] } satisfies StoredFailure);
  const failed = failure && { status: 'failed' as const, failure: JSON.stringify(failure) };
  await unfinishedDeployments(db)
    .set({ ...terminated, ...failed })
    .where(belongsTo(id))
    .execute();
}

function watchTest({ db, log }: Platform, id: string) {
  const stopped = new AbortController();
  async function check(): Promise<void> {
    const rows = await db.selectFrom('deployments').select('status').where(belongsTo(id)).execute();
    if (rows.length === 0 || rows.some(({ status }) => status === 'terminated')) stopped.abort();
  }
  const stop = repeat(CHECK_EVERY_MS, check, (err) => log.warn({ err }, "Couldn't check on a test deployment"));
  return { stopped: stopped.signal, stop };
}

/** Gives the reason if no deployment could begin. */
async function deploy(platform: Platform, project: ProjectRow, id: string, access: CodeAccess, signal: AbortSignal) {
  const { proof, masker, shortfall } = await planDeployment(platform, project, await openSecrets(platform, project));
  if (!proof) return shortfall;

  const owner = { id, attempt: 0, project_id: project.id, change: null };
  const recorder = recordDeployments(platform, { ...owner, scanId: null, firstId: id }, masker);
  const options = { ...access, signal, memoryMb: platform.settings.SCAN_MEMORY_MB, onDeployment: recorder.onEvent };
  const work = { type: 'audit', proof: { ...proof, deployOnly: true } } as const;
  const outcome = await runOnProject(platform, owner, work, options).finally(recorder.stop);
  if (!('audited' in outcome)) return 'failure' in outcome ? outcome.failure.message : undefined;

  const { report } = outcome.audited;
  await recorder.saveLogins(report);
  const isExplained =
    report.proof?.logins.some(({ failure }) => failure) || report.proof?.deployments.some(({ failure }) => failure);
  return isExplained ? undefined : report.coverage.layers.find(({ layer }) => layer === 'proof')?.reason;
}

/** A test that lost its worker isn't run again: whoever asked for it may be long gone. */
export async function runTestDeployment(
  platform: Platform,
  id: string,
  stopping: AbortSignal,
  access: CodeAccess,
): Promise<void> {
  const { db, log, settings } = platform;
  const claimed = await unfinishedDeployments(db)
    .set({ started_at: sql`now()` })
    .where('id', '=', id)
    .where('started_at', 'is', null)
    .returning('project_id')
    .executeTakeFirst();
  const project = claimed && (await findProject(db, claimed.project_id));
  if (!project) return finish(db, id, INTERRUPTED);

  const watch = watchTest(platform, id);
  const timeout = AbortSignal.timeout(settings.SCAN_TIMEOUT_SECONDS * 1000);
  const signal = AbortSignal.any([stopping, watch.stopped, timeout]);
  const problem = await deploy(platform, project, id, access, signal)
    .catch((err) => {
      if (!signal.aborted) log.error({ err, deploymentId: id }, 'A test deployment met an error');
      return timeout.aborted ? 'The test was stopped at the limit set by SCAN_TIMEOUT_SECONDS.' : INTERRUPTED;
    })
    .finally(watch.stop);
  await finish(db, id, problem);
  if (!(await findProject(db, project.id))) await removeProjectFiles(platform, project.id);
}
