import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { Detection } from '../../contract/index.ts';
import type { StoredInspection } from '../../platform/database/deployment-tables.ts';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { changeProject } from './change-project.ts';

const POLL_MS = 40;

interface Inspection {
  pending: boolean;
  result: StoredInspection | null;
  variableNames: string[] | null;
  failure: string | null;
}

export function findInspection(db: Db, projectId: string) {
  return db.selectFrom('inspections').selectAll().where('project_id', '=', projectId).executeTakeFirst();
}

export async function getInspection(db: Db, projectId: string): Promise<Inspection> {
  const {
    asked = 0,
    answered = 0,
    result = null,
    failure = null,
    variable_names: variableNames = null,
  } = (await findInspection(db, projectId)) ?? {};
  return { pending: asked > answered, result, variableNames, failure };
}

export function toDetection({ pending, result, failure }: Inspection): Detection {
  const { instructions = {}, problems = [], is_ready = false } = result ?? {};
  return { pending, instructions, problems, is_ready, failure };
}

/** Has a job read the project's code, and waits a while for it. The job goes on if the wait runs out. */
export async function inspectNow({ db, queue }: Platform, projectId: string, waitMs: number): Promise<Inspection> {
  await changeProject(db, projectId, async (tx) => {
    await tx
      .insertInto('inspections')
      .values({ project_id: projectId, asked: 1 })
      .onConflict((conflict) => conflict.column('project_id').doUpdateSet({ asked: sql`inspections.asked + 1` }))
      .execute();
    await queue.send(tx, 'project.inspect', { projectId }, projectId);
  });
  for (const giveUpAt = Date.now() + waitMs; ; await sleep(POLL_MS)) {
    const inspection = await getInspection(db, projectId);
    if (!inspection.pending || Date.now() > giveUpAt) return inspection;
  }
}

/** Ready if instructions were saved, or if they can be detected. The caller holds the project's lock. */
export async function refreshStatus(tx: Tx, projectId: string): Promise<void> {
  const isDetected = (await findInspection(tx, projectId))?.result?.is_ready ?? false;
  const status = sql<'ready'>`case when deployment_instructions is not null or ${isDetected}
    then 'ready' else 'awaiting_deployment_instructions' end`;
  await tx.updateTable('projects').set({ status }).where('id', '=', projectId).execute();
}

/** A failure keeps the result from before. The caller holds the project's lock. */
export async function saveInspection(
  tx: Tx,
  projectId: string,
  {
    result,
    names,
    failure,
    answered,
  }: { result?: StoredInspection; names?: string[]; failure?: string; answered?: number },
): Promise<void> {
  const values = {
    result: result && JSON.stringify(result),
    variable_names: names && JSON.stringify(names),
    failure: failure ?? null,
    answered,
  };
  await tx
    .insertInto('inspections')
    .values({ project_id: projectId, ...values })
    .onConflict((conflict) => conflict.column('project_id').doUpdateSet(values))
    .execute();
  if (result?.chunks !== undefined)
    await tx.updateTable('projects').set({ indexer_chunks_count: result.chunks }).where('id', '=', projectId).execute();
  await refreshStatus(tx, projectId);
}
