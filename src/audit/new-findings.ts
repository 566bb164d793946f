import type { Report } from '../core/report.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { type AuditInput, audit } from './audit.ts';
import type { Config } from './config/config.ts';
import { withCurrentAdvisories } from './dependencies/layer.ts';
import { matchFindings } from './match.ts';

/** Audits a snapshot and its base under one config, and keeps only the findings that the base lacks. */
export async function auditAgainstBase(
  input: AuditInput & { config: Config },
  { ref, snapshot }: { ref: string; snapshot: Snapshot },
): Promise<Report> {
  const progressOnly: AuditInput = {
    ...input,
    onEvent: (event) => event.type !== 'finding' && event.type !== 'interim' && input.onEvent?.(event),
  };
  const agents = input.agents && {
    ...input.agents,
    diff: await (await import('./diff-snapshots.ts')).diffSnapshots(snapshot, input.snapshot),
  };
  const dependencies = input.dependencies && { ...input.dependencies, base: async () => snapshot };
  const head = await audit({ ...progressOnly, agents, dependencies });
  const base = { ref, commit: snapshot.commit ?? ref, knownFindings: 0 };
  if (head.findings.length === 0) return { ...head, base };

  // A base that can't be scanned explains no finding, so all of them are reported.
  const earlier = await audit({
    ...progressOnly,
    snapshot,
    proof: undefined,
    agents: undefined,
    dependencies: undefined,
  });
  const failure = earlier.coverage.layers.find(({ layer }) => layer === 'engine')?.reason;
  const { matches } = matchFindings(withCurrentAdvisories(earlier, head).findings, head.findings);
  const findings = matches.filter(({ isNew }) => isNew).map(({ finding }) => finding);
  for (const finding of findings) input.onEvent?.({ type: 'finding', finding });
  return { ...head, findings, base: { ...base, knownFindings: head.findings.length - findings.length, failure } };
}
