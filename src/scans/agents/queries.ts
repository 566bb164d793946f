import { sql } from 'kysely';
import { z } from 'zod';
import type { Page, PageQuery, ScanAgent, ScanAgentStep, ScanReview } from '../../contract/index.ts';
import type { StoredAgentStep } from '../../platform/database/agent-tables.ts';
import type { Db } from '../../platform/database/tables.ts';
import { readCursor, toPage } from '../../platform/paging.ts';
import { notFound } from '../../platform/request-error.ts';

export async function listAgents(db: Db, scanId: string, page: PageQuery): Promise<Page<ScanAgent>> {
  const ownSteps = sql`from agent_steps step where step.scan_id = agent.scan_id and step.agent = agent.name`;
  const rows = await db
    .selectFrom('scan_agents as agent')
    .innerJoin('scans', 'scans.id', 'agent.scan_id')
    .select(['agent.number', 'role', 'task', 'state', 'stopped_by', 'finished_at'])
    .select(sql<number>`(select count(*)::integer ${ownSteps})`.as('steps'))
    .select(sql<string>`(select coalesce(sum(cost), 0)::text ${ownSteps})`.as('spent'))
    .where('scan_id', '=', scanId)
    .where('agent.number', '>', readCursor(page.cursor, z.int32()) ?? 0)
    .orderBy('agent.number')
    .limit(page.limit + 1)
    .execute();
  const toAgent = ({ finished_at, ...agent }: (typeof rows)[number]): ScanAgent =>
    finished_at && agent.state === 'running' ? { ...agent, state: 'stopped', stopped_by: 'scan' } : agent;
  return toPage(rows, page.limit, (row) => row.number, toAgent);
}

function toStep({ index, cost, estimated, text, calls, fault }: StoredAgentStep): ScanAgentStep {
  return {
    number: index + 1,
    cost,
    estimated: estimated ?? false,
    text,
    calls: calls.map(({ tool, input, output, failed }) => ({
      tool,
      input,
      output: output ?? null,
      failed: failed ?? false,
    })),
    fault: fault ?? null,
  };
}

export async function listSteps(db: Db, scanId: string, agent: number, page: PageQuery): Promise<Page<ScanAgentStep>> {
  const { name } = await db
    .selectFrom('scan_agents')
    .select('name')
    .where('scan_id', '=', scanId)
    .where('number', '=', agent)
    .executeTakeFirstOrThrow(() => notFound('Agent'));
  const rows = await db
    .selectFrom('agent_steps')
    .select(['number', 'step'])
    .where('scan_id', '=', scanId)
    .where('agent', '=', name)
    .where('number', '>', readCursor(page.cursor, z.int32()) ?? -1)
    .orderBy('number')
    .limit(page.limit + 1)
    .execute();
  return toPage(
    rows,
    page.limit,
    (row) => row.number,
    (row) => toStep(row.step),
  );
}

export async function getReview(db: Db, scanId: string): Promise<ScanReview | null> {
  const report = await db.selectFrom('scan_reports').select('review').where('scan_id', '=', scanId).executeTakeFirst();
  return report?.review ?? null;
}
