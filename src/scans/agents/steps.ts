import { sql } from 'kysely';
import type { AgentStep } from '../../core/agents.ts';
import type { Db } from '../../platform/database/tables.ts';
import { type Claim, lockClaim } from '../claim.ts';
import type { Resumed } from '../process/messages.ts';

const LOST = 'The scan was cancelled, or has passed to another worker.';

/** Stores a step and counts its cost, once however often it is saved. It throws once the claim is lost. */
export function saveStep(db: Db, claim: Claim, step: AgentStep): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if (!(await lockClaim(tx, claim))) throw new Error(LOST);
    const key = { scan_id: claim.id, agent: step.agent, number: step.index };
    const values = { cost: BigInt(step.cost), step: JSON.stringify(step) };
    const earlier = await tx
      .selectFrom('agent_steps')
      .select('cost')
      .where((row) => row.and(key))
      .executeTakeFirst();
    await tx
      .insertInto('agent_steps')
      .values({ ...key, ...values })
      .onConflict((conflict) => conflict.columns(['scan_id', 'agent', 'number']).doUpdateSet(values))
      .execute();
    const added = values.cost - (earlier?.cost ?? 0n);
    if (added === 0n) return;
    await tx
      .updateTable('scans')
      .set({ used: sql`used + ${added}` })
      .where('id', '=', claim.id)
      .execute();
  });
}

/**
 * The steps of earlier tries. If the code has changed since, they would vouch for code that no agent saw, so they are
 * dropped, and the agents start again with what is left of the budget.
 */
export function resumeSteps(db: Db, claim: Claim, code: string): Promise<Resumed> {
  return db.transaction().execute(async (tx) => {
    if (!(await lockClaim(tx, claim))) throw new Error(LOST);
    const { reviewed_code, reserved, used } = await tx
      .selectFrom('scans')
      .select(['reviewed_code', 'reserved', 'used'])
      .where('id', '=', claim.id)
      .executeTakeFirstOrThrow();
    if (reviewed_code !== code) {
      await tx.deleteFrom('agent_steps').where('scan_id', '=', claim.id).execute();
      await tx.deleteFrom('scan_agents').where('scan_id', '=', claim.id).execute();
      await tx.updateTable('scans').set({ reviewed_code: code }).where('id', '=', claim.id).execute();
    }
    const rows = await tx.selectFrom('agent_steps').select(['cost', 'step']).where('scan_id', '=', claim.id).execute();
    const dropped = rows.reduce((rest, { cost }) => rest - cost, used);
    return { steps: rows.map(({ step }) => step), budget: dropped < reserved ? reserved - dropped : 0n };
  });
}
