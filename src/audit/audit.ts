import type { AgentsRequest } from '../core/agents.ts';
import { messageOf } from '../core/errors.ts';
import type { Finding } from '../core/finding.ts';
import type { AuditEvent, Progress, Report } from '../core/report.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { analyse, ModelError } from '../engine/index.ts';
import type { ProofRequest } from '../proof/index.ts';
import { Config } from './config/config.ts';
import { ConfigError } from './config/config-error.ts';
import { loadConfig } from './config/load.ts';
import { explainNothingRead, leaveOutRule, listLayers, listSkipped } from './coverage.ts';
import { buildFindings } from './findings.ts';
import { showNewPaths } from './new-paths.ts';

export interface AuditInput {
  snapshot: Snapshot;
  /** Without one, the snapshot's own `.proofline.yml`. */
  config?: Config;
  /** This project's own cache folder. With none, nothing is cached. */
  cacheDir?: string;
  threads?: number;
  /** The base's findings, so that one which a new input reaches shows that input's path. */
  known?: Finding[];
  /** With this, agents review the code. Without it, nothing is sent to a model. */
  agents?: AgentsRequest;
  /** With this, the app is deployed in the sandbox and checked. Without it, nothing is ever run. */
  proof?: ProofRequest;
  signal?: AbortSignal;
  onEvent?: (event: AuditEvent) => void;
}

async function runLayers(
  { snapshot, cacheDir, threads, known, signal, onEvent }: AuditInput,
  config: Config,
): Promise<Report> {
  const onProgress = (progress: Progress) => onEvent?.({ type: 'progress', ...progress });
  const leaveOut = leaveOutRule(snapshot, config);
  const result = await analyse({ snapshot, leaveOut, models: config.models, cacheDir, threads, signal, onProgress });
  const { traces, routes, filesRead, linesRead } = result;

  onProgress({ phase: 'report', done: 0, total: traces.length });
  const { findings, ignored } = await buildFindings(traces, snapshot, config, result.mask);
  if (known)
    await showNewPaths([...findings, ...ignored.map(({ finding }) => finding)], known, traces, snapshot, result.mask);
  onProgress({ phase: 'report', done: traces.length, total: traces.length });

  const skipped = listSkipped(snapshot, result, leaveOut);
  const layers = listLayers(filesRead.length === 0 ? explainNothingRead(skipped) : undefined, config);
  const complete = layers.every(({ status }) => status !== 'failed');
  return { complete, findings, ignored, routes, coverage: { layers, filesRead, linesRead, skipped } };
}

function failedReport({ skipped }: Snapshot, error: unknown, config = new Config()): Report {
  const isUsersMistake = error instanceof ConfigError || error instanceof ModelError;
  const layers = listLayers(isUsersMistake ? error.message : `The engine failed: ${messageOf(error)}`, config);
  const coverage = { layers, filesRead: [], linesRead: 0, skipped };
  return { complete: false, findings: [], ignored: [], routes: [], coverage };
}

/**
 * Audits a snapshot. It rejects only when aborted. Whatever else stops a layer, such as a bad config or nothing to
 * read, gives a report that isn't `complete`, with the reason in `coverage.layers`.
 */
export async function audit(input: AuditInput): Promise<Report> {
  const { snapshot, signal, onEvent } = input;
  let { config } = input;
  let report: Report;
  try {
    config ??= await loadConfig(snapshot);
    report = await runLayers(input, config);
  } catch (error) {
    report = failedReport(snapshot, error, config);
  }
  signal?.throwIfAborted();
  if (input.proof) {
    // Most scans don't need it, and need not wait for it to load.
    const { addProof } = await import('./proof-layer.ts');
    report = await addProof(report, input, input.proof, config);
    signal?.throwIfAborted();
  }
  for (const finding of report.findings) onEvent?.({ type: 'finding', finding });
  return report;
}
