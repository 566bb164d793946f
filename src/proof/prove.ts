import type {
  DeploymentEvent,
  DeploymentInstructions,
  DeploymentState,
  DeploySettings,
  FlagSetup,
  RegistryCredential,
} from '../core/deployment.ts';
import type { Finding } from '../core/finding.ts';
import type { ProofProgress, StoredProof } from '../core/proof.ts';
import type { Route } from '../core/route.ts';
import type { Snapshot } from '../core/snapshot.ts';
import { secretValuesIn } from '../engine/index.ts';
import { bubblewrap, Deployment, detectDeployment, type SandboxSettings } from '../sandbox/index.ts';
import { examine, type ProofResults, reasonFor } from './examine.ts';
import type { Prover } from './prover.ts';
import { toReplay } from './replay.ts';

/** The share of an app's running time that goes to inputs which no finding names. */
const SWEEP_SHARE = 0.2;

/** Asks an audit for the proof layer. It is plain data, so it can be sent to another process. */
export interface ProofRequest {
  /** From `readSandboxSettings`. */
  settings: SandboxSettings;
  /** For the root. Each key outranks the config's, and what neither gives is detected. */
  instructions?: Partial<DeploymentInstructions>;
  /** Secret values. They reach every step but the install, and are masked in logs and findings. */
  env?: Record<string, string>;
  credentials?: RegistryCredential[];
  /** Planted in every deployment, with the config's own. */
  flags?: FlagSetup[];
  /** Proofs from earlier scans. Each gets one entry in `report.proof.replays`. */
  replay?: StoredProof[];
  /** Deploy and sign in, and check nothing. The layer then counts as not requested, unless that fails. */
  deployOnly?: boolean;
}

export function secretsOf({ env = {}, credentials = [] }: ProofRequest): string[] {
  return [...Object.values(env), ...credentials.map(({ token }) => token)];
}

export interface ProofInput {
  request: ProofRequest;
  snapshot: Snapshot;
  /** The config's `deploy` for each folder that has one. */
  configured: { folder: string; settings: DeploySettings }[];
  findings: Finding[];
  ignored: Finding[];
  routes: Route[];
  onlyRules?: string[];
  signal?: AbortSignal;
  onEvent?: (event: DeploymentEvent | ProofProgress) => void;
}

/** An app whose checks are done, and whose test logins are signed in. */
interface Running {
  prover: Prover;
  stop(): Promise<void>;
}

function listApps({ request, configured }: ProofInput): ProofInput['configured'] {
  const given = Object.entries(request.instructions ?? {}).filter(([, value]) => value !== undefined);
  if (given.length === 0 && configured.length > 0) return configured;
  const root = configured.find(({ folder }) => folder === '')?.settings;
  return [{ folder: '', settings: { ...root, ...Object.fromEntries(given) } }];
}

function explainFailure({ folder, failure }: DeploymentState): string {
  const subject = folder ? `The deployment of ${folder}` : 'The deployment';
  return [`${subject} failed.`, failure?.message, failure?.likelyCause].filter(Boolean).join(' ');
}

async function proveApp(
  input: ProofInput,
  folder: string,
  given: DeploySettings,
  results: ProofResults,
  whileUp?: (running: Running) => Promise<void>,
): Promise<void> {
  const { request, snapshot, signal, onEvent } = input;
  const { settings, env, credentials, deployOnly } = request;
  const { instructions: detected, problems } = await detectDeployment(snapshot, folder);
  // Whoever wrote the start script knows the app better, and gets only the install and the services from us.
  const defaults = given.start ? { install: detected.install, services: detected.services } : detected;
  const { start, flags = [], ...rest } = { ...defaults, ...given };
  if (!start) {
    const advice = 'Give deployment instructions with a start script.';
    results.failures.push([`No way to start ${folder || 'the app'} was found.`, ...problems, advice].join(' '));
    return;
  }

  const deployment = new Deployment({
    ...{ sandbox: bubblewrap(settings), settings, snapshot, folder, env, credentials, signal, onEvent },
    instructions: { ...rest, start },
    hardCoded: await secretValuesIn(snapshot),
    flags: [...flags, ...(request.flags ?? [])],
  });
  const isOwn = ({ steps, location }: Finding) =>
    [{ location }, ...steps].some((step) => step.location.file.startsWith(folder));
  try {
    const app = await deployment.start();
    if (!app) return;
    const prover = await examine(
      {
        app,
        deployOnly,
        onlyRules: input.onlyRules,
        logins: rest.login ?? [],
        findings: input.findings.filter(isOwn),
        ignored: input.ignored,
        routes: input.routes.filter(({ handler }) => handler.location.file.startsWith(folder)),
        snapshot,
        stored: (request.replay ?? []).filter(({ proof }) => proof.folder === folder),
        sweepSeconds: settings.limits.runSeconds * SWEEP_SHARE,
        onProgress: (done, total) => onEvent?.({ type: 'proving', folder, done, total }),
      },
      results,
    ).catch((error) => {
      if (!app.ended.aborted) results.failures.push(`The checks stopped early. ${reasonFor(error, app)}`);
    });
    if (prover && !app.ended.aborted) await whileUp?.({ prover, stop: () => deployment.stop() });
  } finally {
    await deployment.stop();
    const { state } = deployment;
    results.report.deployments.push(state);
    if (state.failure) results.failures.push([explainFailure(state), ...(given.start ? [] : problems)].join(' '));
  }
}

function noResults(): ProofResults {
  const counts = { pagesCrawled: 0, requestsSent: 0, inputsTried: 0, inputsLeft: 0 };
  const report = { deployments: [], logins: [], replays: [], ...counts };
  return { report, outcomes: new Map(), discoveries: [], failures: [] };
}

/**
 * Deploys each app in turn, and checks it. `whileUp` then gets the app with the most routes, if that is still running.
 * It rejects only when aborted or when `whileUp` does, and leaves nothing running.
 */
export async function prove(
  input: ProofInput,
  whileUp?: (running: Running, results: ProofResults) => Promise<void>,
): Promise<ProofResults> {
  const results = noResults();
  const size = ({ folder }: { folder: string }) =>
    input.routes.filter(({ handler }) => handler.location.file.startsWith(folder)).length;
  const apps = whileUp ? listApps(input).toSorted((a, b) => size(a) - size(b)) : listApps(input);
  for (const app of apps) {
    const lend = whileUp && app === apps.at(-1) ? (running: Running) => whileUp(running, results) : undefined;
    await proveApp(input, app.folder, app.settings, results, lend);
  }
  input.signal?.throwIfAborted();

  const { replays } = results.report;
  for (const stored of input.request.replay ?? []) {
    if (replays.some(({ id }) => id === stored.id)) continue;
    replays.push(toReplay(stored, { outcome: 'inconclusive', reason: "Its app wasn't running." }));
  }
  return results;
}

export type FreshCopy = Pick<ProofInput, 'request' | 'snapshot' | 'configured' | 'routes' | 'signal'>;

/** Deploys one app anew, with its seed data and new flags, and signs in. It emits nothing, and rejects only when aborted. */
export async function onFreshCopy<Result>(
  { request, snapshot, configured, routes, signal }: FreshCopy,
  { folder, rules }: { folder: string; rules: string[] },
  use: (prover: Prover) => Promise<Result>,
): Promise<{ result: Result } | { failure: string; hasSandbox: boolean }> {
  const input = {
    request: { ...request, deployOnly: true },
    snapshot,
    configured,
    routes,
    signal,
    onlyRules: rules,
    findings: [],
    ignored: [],
  };
  const app = listApps(input).find((each) => each.folder === folder);
  const results = noResults();
  let done: { result: Result } | undefined;
  await proveApp(input, folder, app?.settings ?? {}, results, async ({ prover }) => {
    try {
      done = { result: await use(prover) };
    } catch (error) {
      results.failures.push(reasonFor(error, prover.setup.app));
    }
  });
  signal?.throwIfAborted();
  const hasSandbox = results.report.deployments[0]?.failure?.step !== 'sandbox';
  return done ?? { failure: results.failures.join(' '), hasSandbox };
}
