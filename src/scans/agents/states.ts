import type { AgentState } from '../../core/agents.ts';
import type { Db } from '../../platform/database/tables.ts';
import { type Claim, lockClaim } from '../claim.ts';

/** Each agent is numbered when it is first seen, and keeps that number in later tries. */
export function saveAgents(db: Db, claim: Claim, agents: AgentState[]): Promise<void> {
  return db.transaction().execute(async (tx) => {
    if (!(await lockClaim(tx, claim))) return;
    const next = tx
      .selectFrom('scan_agents')
      .select((row) => row(row.fn.coalesce(row.fn.max('number'), row.lit(0)), '+', 1).as('number'))
      .where('scan_id', '=', claim.id);
    for (const { id, role, task, state, stoppedBy } of agents) {
      const values = { role, task, state, stopped_by: stoppedBy ?? null };
      await tx
        .insertInto('scan_agents')
        .values({ scan_id: claim.id, name: id, number: next, ...values })
        .onConflict((conflict) => conflict.columns(['scan_id', 'name']).doUpdateSet(values))
        .execute();
    }
  });
}
