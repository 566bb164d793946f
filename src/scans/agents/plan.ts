import { leftUnreviewed } from '../../core/agents.ts';
import type { Settings } from '../../platform/settings.ts';
import { Masker } from '../../sandbox/index.ts';
import type { Claim } from '../claim.ts';
import { withShortfall } from '../coverage.ts';
import type { AgentsWork, Audited } from '../process/messages.ts';
import { modelNamed } from './models.ts';

export interface AgentsPlan {
  /** Without it, nothing is sent to a model. */
  work?: AgentsWork;
  /** Hides the model's keys, which a provider's error may quote. */
  keys: Masker;
  /** Why agents that the scan should have had don't run, so that it can't count as complete. */
  shortfall?: string;
}

// A check shows these, perhaps in public, so they name no amount.
const shortfalls: Partial<Record<NonNullable<Claim['agents_skipped']>, string>> = {
  no_balance: "Agents didn't run, because the organisation's balance doesn't cover the project's automatic budget.",
  monthly_cap: "Agents didn't run, because the project's automatic budget would pass the organisation's monthly cap.",
};

export function planAgents(settings: Settings, { agents, agents_skipped }: Claim): AgentsPlan {
  if (!agents) return { keys: new Masker(), shortfall: agents_skipped ? shortfalls[agents_skipped] : undefined };
  const model = modelNamed(settings, agents.model);
  if (!model) {
    return { keys: new Masker(), shortfall: `Agents didn't run, because the worker isn't set up for ${agents.model}.` };
  }
  return {
    work: { model, numAgents: agents.num_agents, maxSteps: agents.max_steps },
    keys: new Masker([model.apiKey ?? '', model.embedding?.apiKey ?? '']),
  };
}

/** A check has only the layers to go by, so there a review that fell short is a layer that didn't finish. */
function findUnreviewed({ report, compared }: Audited): string | undefined {
  const hasFailed = report.coverage.layers.some(({ layer, reason }) => layer === 'agents' && reason);
  return compared && !hasFailed && leftUnreviewed(report.agents)
    ? "Agents didn't review all that this change reaches. The scan's page lists the rest."
    : undefined;
}

/** The report as it may be stored. */
export function applyAgentsPlan({ keys, shortfall }: AgentsPlan, audited: Audited): Audited {
  const report = withShortfall(audited.report, 'agents', shortfall ?? findUnreviewed(audited));
  const layers = report.coverage.layers.map((each) =>
    each.reason ? { ...each, reason: keys.mask(each.reason) } : each,
  );
  return { ...audited, report: { ...report, coverage: { ...report.coverage, layers } } };
}
