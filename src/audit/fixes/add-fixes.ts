import { writeFix } from '../../agents/fixes/fixer.ts';
import type { RunAgent } from '../../agents/tool.ts';
import { type ChangedFile, hasLine } from '../../core/diff.ts';
import { type Finding, severities } from '../../core/finding.ts';
import type { Patch } from '../../core/patch.ts';
import type { Report } from '../../core/report.ts';
import type { Mask } from '../../engine/index.ts';
import { secretsOf } from '../../proof/index.ts';
import { Masker } from '../../sandbox/index.ts';
import type { AuditInput } from '../audit.ts';
import type { Config } from '../config/config.ts';
import { checkChanges } from './check.ts';

const MAX_FIXES = 5;

function isInChange({ location, steps }: Finding, diff: ChangedFile[]): boolean {
  return [location, ...steps.map((step) => step.location)].some(({ file, line }) =>
    diff.some(({ path, shown }) => path === file && hasLine(shown, line)),
  );
}

/** The most serious, and of those the confirmed. A secret in the code needs replacing, which no patch does. */
function choose(findings: Finding[], diff?: ChangedFile[]): Finding[] {
  const rank = ({ severity, proof }: Finding) => severities.indexOf(severity) * 2 + Number(proof !== undefined);
  return findings
    .filter((finding) => finding.rule !== 'hard-coded-secret' && (!diff || isInChange(finding, diff)))
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, MAX_FIXES);
}

/** Hides the deployment's short secrets too, as the rest of the report does. */
function maskFor({ proof }: AuditInput, inCode: Mask): Mask {
  const given = new Masker(proof ? secretsOf(proof) : []);
  const byLine = (text: string) => text.replace(/[^\n]+/g, (line) => given.mask(line));
  return (text, path) => byLine(inCode(text, path));
}

/** Has the model write a patch for the findings that matter most. They go one by one, since a check may run the app. */
export async function addFixes(
  report: Report,
  input: AuditInput,
  config: Config,
  agents: { runAgent: RunAgent; mask: Mask },
): Promise<Report> {
  const chosen = choose(report.findings, input.agents?.diff);
  if (chosen.length === 0) return report;
  const { snapshot, cacheDir, threads, proof, signal } = input;
  const mask = maskFor(input, agents.mask);
  const { runAgent } = agents;
  const patches = new Map<Finding, Patch>();
  for (const finding of chosen) {
    const on = { snapshot, config, before: report, finding, cacheDir, threads, proof, signal };
    const patch = await writeFix(finding, { snapshot, mask, runAgent, check: (changes) => checkChanges(on, changes) });
    if (patch) patches.set(finding, patch);
  }
  const findings = report.findings.map((each) => (patches.has(each) ? { ...each, patch: patches.get(each) } : each));
  return { ...report, findings };
}
