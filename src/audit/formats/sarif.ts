import type * as Sarif from 'sarif';
import type { AgentsReport, ReviewTarget } from '../../core/agents.ts';
import { isGap, type SkippedFile } from '../../core/coverage.ts';
import { DEPENDENCY_RULE } from '../../core/dependencies.ts';
import type { Finding, Location, Severity } from '../../core/finding.ts';
import { failedChecks, type Patch } from '../../core/patch.ts';
import type { Report } from '../../core/report.ts';
import type { Rule } from '../../core/rule.ts';
import { version } from '../../core/version.ts';
import { FINGERPRINT_VERSION } from '../fingerprint.ts';
import { ruleHelp, rules } from '../rules.ts';
import { serialise } from './json.ts';
import { skipLabels } from './skip-labels.ts';

export const sarifHead = {
  $schema: 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json',
  version: '2.1.0',
} as const;

/** Each score is inside the band that GitHub shows under the same name. */
const ranks: Record<Severity, { level: Sarif.Result.level; score: string }> = {
  low: { level: 'note', score: '3.0' },
  medium: { level: 'warning', score: '5.5' },
  high: { level: 'error', score: '8.0' },
  critical: { level: 'error', score: '9.5' },
};

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` is a link. Quoted code must be neither. */
function message(text: string): Sarif.Message {
  return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}

function artifact(path: string): Sarif.ArtifactLocation {
  return { uri: path.split('/').map(encodeURIComponent).join('/') };
}

function place({ file, line, column, endLine, endColumn }: Location): Sarif.PhysicalLocation {
  return { artifactLocation: artifact(file), region: { startLine: line, startColumn: column, endLine, endColumn } };
}

function describeRule({ id, title, cwes, severity, impact }: Rule): Sarif.ReportingDescriptor {
  const help = ruleHelp(id);
  return {
    id,
    shortDescription: { text: title },
    fullDescription: { text: impact },
    help: { text: help, markdown: help },
    defaultConfiguration: { level: ranks[severity].level },
    properties: {
      'security-severity': ranks[severity].score,
      tags: [
        ...cwes.map((cwe) => `external/cwe/cwe-${cwe}`),
        'security',
        ...(id === DEPENDENCY_RULE ? ['dependency'] : []),
      ],
    },
  };
}

function describeFix({ summary, edits }: Patch): Sarif.Fix {
  const artifactChanges = [...new Set(edits.map(({ file }) => file))].map((path) => ({
    artifactLocation: artifact(path),
    replacements: edits
      .filter(({ file }) => file === path)
      .map(({ line, removed, text }) => ({
        deletedRegion: { startLine: line, startColumn: 1, endLine: line + removed, endColumn: 1 },
        insertedContent: { text },
      })),
  }));
  return { description: message(summary), artifactChanges };
}

export function describeFinding(finding: Finding): Sarif.Result {
  const { rule, severity, evidence, fix, proof, patch } = finding;
  const steps = finding.steps.map(({ location, note }) => ({
    location: { physicalLocation: place(location), message: message(note) },
  }));
  return {
    ruleId: rule,
    ruleIndex: rules.findIndex(({ id }) => id === rule),
    level: ranks[severity].level,
    message: message(finding.message),
    locations: [{ physicalLocation: place(finding.location) }],
    codeFlows: steps.length > 0 ? [{ threadFlows: [{ locations: steps }] }] : [],
    // An editor applies these with one click.
    fixes: patch && failedChecks(patch).length === 0 ? [describeFix(patch)] : undefined,
    partialFingerprints: { [`proofline/${FINGERPRINT_VERSION}`]: finding.fingerprint },
    properties: {
      evidence,
      severity,
      fix,
      proof: proof && { summary: proof.summary, curl: proof.curl },
      advisory: finding.advisory,
      review: finding.review,
      notes: finding.notes,
      patch: patch && { diff: patch.diff, checks: patch.checks },
    },
  };
}

function describeSkipped(file: SkippedFile): Sarif.Notification {
  const { path, reason, detail } = file;
  return {
    level: isGap(file) ? 'warning' : 'note',
    message: message(`Skipped ${path}: ${skipLabels[reason]}${detail ? ` (${detail})` : ''}`),
    locations: [{ physicalLocation: { artifactLocation: artifact(path) } }],
    properties: { reason },
  };
}

function describeUnreviewed({ route, file }: ReviewTarget): Sarif.Notification {
  return {
    level: 'warning',
    message: message(`Agents didn't review ${route ?? file}`),
    locations: [{ physicalLocation: { artifactLocation: artifact(file) } }],
    properties: { reason: 'not_reviewed' },
  };
}

function describeUnchecked({ dependencies }: Report['coverage']): Sarif.Notification[] {
  if (!dependencies?.reason) return [];
  const level = dependencies.status === 'failed' ? 'warning' : 'note';
  return [{ level, message: message(dependencies.reason), properties: { reason: 'dependencies_unchecked' } }];
}

function describeAgents({ model, budget, spent, reviewed, notReviewed, unvalidated, failReason }: AgentsReport) {
  return { model, budget, spent, reviewed, notReviewed, unvalidated, failReason };
}

/** All of a run but its results. */
export function describeRun({
  complete,
  coverage,
  agents,
}: Pick<Report, 'complete' | 'coverage' | 'agents'>): Sarif.Run {
  const failures = coverage.layers
    .filter(({ status }) => status === 'failed')
    .map(
      ({ layer, reason }): Sarif.Notification => ({ level: 'error', message: message(reason ?? `${layer} failed`) }),
    );
  return {
    tool: { driver: { name: 'Proofline', semanticVersion: version, rules: rules.map(describeRule) } },
    invocations: [
      {
        executionSuccessful: complete,
        toolExecutionNotifications: [
          ...failures,
          ...describeUnchecked(coverage),
          ...coverage.skipped.map(describeSkipped),
          ...(agents?.notReviewed ?? []).map(describeUnreviewed),
        ],
        properties: {
          layers: coverage.layers,
          filesRead: coverage.filesRead.length,
          linesRead: coverage.linesRead,
          dependencies: coverage.dependencies,
          agents: agents && describeAgents(agents),
        },
      },
    ],
    columnKind: 'utf16CodeUnits',
  };
}

export function formatSarif(report: Report): string {
  const run = { ...describeRun(report), results: report.findings.map(describeFinding) };
  return serialise({ ...sarifHead, runs: [run] } satisfies Sarif.Log);
}
