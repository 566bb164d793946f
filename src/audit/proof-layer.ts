import { messageOf } from '../core/errors.ts';
import { type Finding, type Location, severities } from '../core/finding.ts';
import type { Proof } from '../core/proof.ts';
import type { Report } from '../core/report.ts';
import type { Route } from '../core/route.ts';
import type { Trace } from '../engine/index.ts';
import { matchPath, type ProofRequest, placeOf, prove } from '../proof/index.ts';
import { Masker } from '../sandbox/index.ts';
import type { AuditInput } from './audit.ts';
import type { Config } from './config/config.ts';
import { buildFindings } from './findings.ts';
import { createFingerprinter } from './fingerprint.ts';
import { maskFinding } from './mask-finding.ts';
import { ruleHelp, rules } from './rules.ts';

function routeOf({ target: { request }, folder }: Proof, routes: Route[]): Route | undefined {
  const fitting = routes.filter(
    ({ method, path, handler }) =>
      [request.method, 'ALL'].includes(method) &&
      handler.location.file.startsWith(folder) &&
      matchPath(path, request.path.replace(/\?.*/s, '')),
  );
  const vagueness = ({ path }: Route) => path.split(':').length + (path.includes('*') ? 100 : 0);
  return fitting.sort((a, b) => vagueness(a) - vagueness(b))[0];
}

/** A flaw that only the running app showed. It is placed at its route's handler. */
function toTrace(proof: Proof, { routes, coverage }: Report, anyFile: string): Trace[] {
  const rule = rules.find(({ id }) => id === proof.rule);
  if (!rule) return [];
  const route = routeOf(proof, routes);
  const { method, path } = proof.target.request;
  const entry = { method, path: route && !route.path.includes('*') ? route.path : path.replace(/\?.*/s, '') };
  const file = coverage.filesRead.find((each) => each.startsWith(proof.folder)) ?? anyFile;
  const start = route?.handler.location ?? { file, line: 1, column: 1 };
  const location: Location = { ...start, endLine: start.line, endColumn: start.column + 1 };
  const scope = `${method} ${entry.path}`;
  const source = proof.target.flag ? `${scope} flag.${proof.target.flag}` : placeOf(proof.target);
  const note = route
    ? 'The request is handled from here.'
    : "The route's code wasn't found. This is a file of the app.";
  return [
    {
      ...{
        rule: rule.id,
        title: rule.title,
        severity: rule.severity,
        cwe: rule.cwes[0],
        location,
        scope,
        entry,
        proof,
      },
      evidence: 'confirmed',
      untraced: true,
      message: `${rule.impact} The running app showed it at ${source}.`,
      fix:
        ruleHelp(rule.id)
          .split(/^## Fix\n/m)[1]
          ?.trim() ?? '',
      sources: [source],
      steps: [{ kind: 'sink', note, location }],
    },
  ];
}

/** There is no dangerous call to know it by, so its input stands in. */
function identify(finding: Finding): Finding {
  const sink = finding.sources.join();
  const file = finding.proof?.folder ?? '';
  return {
    ...finding,
    sink,
    fingerprint: createFingerprinter()({ rule: finding.rule, file, scope: finding.scope, sink }),
  };
}

function withStatus(report: Report, failures: string[], { deployOnly }: ProofRequest): Report {
  const layers = report.coverage.layers.map((each) => {
    if (each.layer !== 'proof') return each;
    if (failures.length > 0) return { layer: each.layer, status: 'failed' as const, reason: failures.join('\n') };
    return deployOnly ? each : { layer: each.layer, status: 'finished' as const };
  });
  return {
    ...report,
    complete: layers.every(({ status }) => status !== 'failed'),
    coverage: { ...report.coverage, layers },
  };
}

async function runProof(report: Report, input: AuditInput, request: ProofRequest, config: Config): Promise<Report> {
  const { snapshot, signal, onEvent } = input;
  const { routes } = report;
  const setAside = report.ignored.map(({ finding }) => finding);
  const results = await prove({
    ...{ request, snapshot, routes, signal, onEvent },
    configured: config.deployments,
    findings: report.findings,
    ignored: setAside,
  });
  const tried = report.findings.map((finding): Finding => {
    const outcome = results.outcomes.get(finding) ?? { outcome: 'not_tried', reason: "Its app wasn't running." };
    return 'probe' in outcome
      ? { ...finding, evidence: 'confirmed', proof: outcome }
      : { ...finding, proofAttempt: outcome };
  });
  const traces = results.discoveries.flatMap((proof) => toTrace(proof, report, snapshot.files[0]?.path ?? ''));
  const found = await buildFindings(traces, snapshot, config);
  const discovered = found.findings.filter(({ location }) => !config.ignores(location.file)).map(identify);

  const masker = new Masker([
    ...Object.values(request.env ?? {}),
    ...(request.credentials ?? []).map(({ token }) => token),
  ]);
  const findings = [...tried, ...discovered]
    .map((finding) => maskFinding(finding, masker))
    .sort((a, b) => severities.indexOf(b.severity) - severities.indexOf(a.severity));
  const ignored = [
    ...report.ignored,
    ...found.ignored.map((each) => ({ ...each, finding: identify(each.finding) })),
  ].map((each) => ({ ...each, finding: maskFinding(each.finding, masker) }));
  return withStatus({ ...report, findings, ignored, proof: results.report }, results.failures, request);
}

/** Adds what the running app shows to the engine's report, whose findings stand whatever happens here. */
export async function addProof(
  report: Report,
  input: AuditInput,
  request: ProofRequest,
  config?: Config,
): Promise<Report> {
  if (!config) return withStatus(report, ["The app wasn't run, because the config can't be used."], request);
  return runProof(report, input, request, config).catch((error) =>
    withStatus(report, [`The proof layer failed: ${messageOf(error)}`], request),
  );
}
