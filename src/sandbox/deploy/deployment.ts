import { randomBytes } from 'node:crypto';
import { posix } from 'node:path';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  DeploymentEvent,
  DeploymentFailure,
  DeploymentInstructions,
  DeploymentState,
  FlagSetup,
  RegistryCredential,
} from '../../core/deployment.ts';
import { messageOf } from '../../core/errors.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { Masker } from '../mask.ts';
import { APP_DIR, type Box, HOME_DIR, type Sandbox } from '../sandbox.ts';
import type { SandboxSettings } from '../settings.ts';
import { splice } from '../splice.ts';
import { carryOver, copySnapshot } from './files.ts';
import { basicAuth, connectRegistries } from './install.ts';
import { likelyCause } from './likely-cause.ts';
import { Logs } from './logs.ts';
import { listeningPorts } from './ports.ts';
import { describeSteps } from './script.ts';
import { serviceRecipes } from './services.ts';

const DEFAULT_PORT = 3000;
const POLL_MS = 100;
const DAEMON_GRACE_MS = 3000;
/** Many apps crash on a request that they don't expect, and in production something starts them again. */
const MAX_RESTARTS = 200;
const MAX_REFUSED_HOSTS = 10;
/** A browser needs this much, however small the app's caps are. */
const TOOLS_LIMITS = { memoryMb: 2048, processes: 512, diskMb: 512 };

export interface DeploymentPlan {
  sandbox: Sandbox;
  settings: SandboxSettings;
  snapshot: Snapshot;
  /** Empty for the root, and otherwise ends in a slash. */
  folder: string;
  instructions: DeploymentInstructions;
  /** Secret values: given to every step but the install, and masked. */
  env?: Record<string, string>;
  credentials?: RegistryCredential[];
  /** Secrets that are written in the code, which are masked too. */
  hardCoded?: string[];
  flags?: FlagSetup[];
  signal?: AbortSignal;
  onEvent?: (event: DeploymentEvent) => void;
}

export interface PlantedFlag extends FlagSetup {
  value: string;
}

/** A private copy of an app that is ready. */
export interface RunningApp {
  folder: string;
  port: number;
  /** Where the app and its services run. */
  box: Box;
  flags: PlantedFlag[];
  masker: Masker;
  /** The user's own variables, secret or not. */
  variables: Record<string, string>;
  /** Aborts when the deployment ends. */
  ended: AbortSignal;
  /** Connects to the app, after waiting for it to come back if it has crashed. */
  connect(): Promise<Duplex>;
  restarts(): number;
  /** Gives it its whole running time again. */
  resetClock(): void;
  /** It has used half of its restarts, so work that can be left out should be. */
  isWornOut(): boolean;
  /** A box whose only way out is the app, at the same port of its own loopback. */
  openTools(): Promise<Box>;
}

/** One app's life, from an empty box to a dead one. Always call `stop`. */
export class Deployment {
  state: DeploymentState;
  private readonly ending = new AbortController();
  private readonly boxes: Box[] = [];
  private readonly masker: Masker;
  private readonly logs: Logs;
  private readonly refusedHosts = new Set<string>();
  private readonly variables: Record<string, string>;
  private readonly cwd: string;
  private step: DeploymentFailure['step'] = 'sandbox';
  private restarts = 0;
  private deadline?: NodeJS.Timeout;
  private readonly cancel = () => this.end({ status: 'terminated' });

  constructor(private readonly plan: DeploymentPlan) {
    const { folder, instructions, env = {}, credentials = [], flags = [], settings, onEvent } = plan;
    const { logMb } = settings.limits;
    this.variables = { ...instructions.env, ...env };
    this.cwd = posix.join(APP_DIR, folder);
    this.masker = new Masker([...Object.values(env), ...credentials.flatMap((each) => [each.token, basicAuth(each)])]);
    this.masker.add(...(plan.hardCoded ?? []));
    this.state = { folder, status: 'creating', script: this.masker.mask(describeSteps(instructions, flags)) };
    this.logs = new Logs({
      masker: this.masker,
      maxBytes: logMb * 2 ** 20,
      onText: (log, text) => onEvent?.({ type: 'log', folder, log, text }),
      onFull: () => this.fail(`It was stopped for printing more than ${logMb} MB (SANDBOX_LOG_MB).`),
    });
  }

  /** Undefined if it failed, and `state` then says why. It rejects only when aborted. */
  async start(): Promise<RunningApp | undefined> {
    const { signal } = this.plan;
    signal?.throwIfAborted();
    signal?.addEventListener('abort', this.cancel);
    this.update({ status: 'creating' });
    try {
      return await this.deploy();
    } catch (error) {
      this.fail(messageOf(error));
      signal?.throwIfAborted();
      return undefined;
    }
  }

  async stop(): Promise<void> {
    this.cancel();
    this.plan.signal?.removeEventListener('abort', this.cancel);
    await Promise.all(this.boxes.map((box) => box.close()));
  }

  private async deploy(): Promise<RunningApp> {
    const { instructions, settings, folder } = this.plan;
    const box = await this.openBox();
    box.ended.addEventListener('abort', () => this.fail(messageOf(box.ended.reason)));
    this.update({ status: 'deploying' });
    await this.install(box);

    const services = [...new Set(instructions.services)].map((name) => ({ name, ...serviceRecipes[name] }));
    const env: Record<string, string> = Object.assign(
      { PYTHONUNBUFFERED: '1', ...this.variables, PORT: String(instructions.port ?? DEFAULT_PORT) },
      ...services.map(({ variables }) => variables(this.variables)),
    );
    for (const { name, script } of services) await this.runStep('services', `service ${name}`, box, script, env);
    for (const step of ['build', 'migrate', 'seed'] as const)
      await this.runStep(step, step, box, instructions[step], env);
    const port = await this.launch(box, env);

    const flags = (this.plan.flags ?? []).map((flag) => ({ ...flag, value: `flag${randomBytes(16).toString('hex')}` }));
    for (const { name, script, value } of flags) {
      const own = { FLAG: value, APP_URL: `http://localhost:${port}` };
      await this.runStep('flags', `flag "${name}"`, box, script, { ...env, ...own });
    }

    const { runSeconds } = settings.limits;
    this.step = 'run';
    const resetClock = () =>
      this.limitTime(runSeconds, `It was stopped after running for ${runSeconds} seconds (SANDBOX_RUN_SECONDS).`);
    resetClock();
    this.update({ status: 'ready', port });
    const { masker, variables, ending } = this;
    return {
      ...{ folder, port, box, flags, masker, variables, resetClock, ended: ending.signal },
      connect: () => this.connect(box, port),
      restarts: () => this.restarts,
      isWornOut: () => this.restarts > MAX_RESTARTS / 2,
      openTools: () => this.openTools(box, port),
    };
  }

  private async install(appBox: Box): Promise<void> {
    const { snapshot, instructions, settings, credentials = [] } = this.plan;
    this.step = 'install';
    if (!instructions.install?.trim()) return copySnapshot(snapshot, appBox);

    const box = await this.openBox();
    await copySnapshot(snapshot, box);
    const env = await connectRegistries(box, settings.registries, credentials, (host) => {
      if (this.refusedHosts.has(host) || this.refusedHosts.size >= MAX_REFUSED_HOSTS) return;
      this.refusedHosts.add(host);
      this.logs.write('deployment', `Proofline refused a connection to ${host}, which is not an allowed registry.\n`);
    });
    await this.runStep('install', 'install', box, instructions.install, env);
    await carryOver(box, appBox);
    await box.close();
  }

  private async runStep(step: typeof this.step, title: string, box: Box, script = '', env: Record<string, string>) {
    if (!script.trim()) return;
    const { installSeconds } = this.plan.settings.limits;
    this.step = step;
    this.logs.begin(title);
    this.limitTime(
      installSeconds,
      `The ${title} script ran for more than ${installSeconds} seconds (SANDBOX_INSTALL_SECONDS).`,
    );
    const { stdio, exitCode } = this.run(box, script, env);
    this.logs.follow(stdio, 'deployment');
    const code = await exitCode;
    box.ended.throwIfAborted();
    if (code !== 0) throw new Error(`The ${title} script exited with code ${code}.`);
  }

  private run(box: Box, script: string, env: Record<string, string>) {
    // As if the project's own programs and its virtual environment were activated.
    const path = `export PATH="$PWD/node_modules/.bin:$PWD/.venv/bin:${HOME_DIR}/.local/bin:$PATH"`;
    const started = box.run({
      script: `${path}; ${script.replace(/\r\n?/g, '\n')}`,
      cwd: this.cwd,
      env: { NO_COLOR: '1', npm_config_update_notifier: 'false', ...env },
    });
    started.stdio.end();
    return started;
  }

  /** Starts the app and its other processes, and gives the port once it listens. */
  private async launch(box: Box, env: Record<string, string>): Promise<number> {
    const { instructions, settings } = this.plan;
    const { startSeconds } = settings.limits;
    this.step = 'start';
    this.logs.begin('start');
    clearTimeout(this.deadline);
    const taken = await listeningPorts(box);
    let giveUpAt = Date.now() + startSeconds * 1000;
    let silence = `Nothing listened on ${instructions.port ? `port ${instructions.port}` : 'any port'} within ${startSeconds} seconds (SANDBOX_START_SECONDS).`;

    for (const [name, script] of Object.entries(instructions.processes ?? {}))
      void this.keepRunning(box, script, env, name);
    void this.keepRunning(box, instructions.start, env).then(() => {
      // It may have left a server in the background.
      giveUpAt = Math.min(giveUpAt, Date.now() + DAEMON_GRACE_MS);
      silence = 'The start script ended, and nothing was listening.';
    });

    for (let previous: number | undefined; ; ) {
      const ports = (await listeningPorts(box)).filter((port) => !taken.includes(port));
      if (ports.includes(Number(env.PORT))) return Number(env.PORT);
      // Seen twice, since a server may try a port before it settles on one.
      if (!instructions.port && previous && previous === ports[0]) return previous;
      previous = ports[0];
      if (Date.now() > giveUpAt)
        this.fail(silence, previous ? `The app listens on port ${previous} instead.` : undefined);
      await sleep(POLL_MS, undefined, { signal: this.ending.signal });
    }
  }

  /** Settles once the script succeeds, or has failed the deployment. */
  private async keepRunning(box: Box, script: string, env: Record<string, string>, name?: string): Promise<void> {
    while (!this.ending.signal.aborted) {
      const { stdio, exitCode } = this.run(box, script, env);
      this.logs.follow(stdio, 'run', name);
      const code = await exitCode;
      if (code === 0 || this.ending.signal.aborted) return;
      const message = `${name ? `The process ${name}` : 'The app'} exited with code ${code}.`;
      if (this.step !== 'run') return this.fail(message);
      if (++this.restarts > MAX_RESTARTS) return this.fail(`${message} It had been restarted ${MAX_RESTARTS} times.`);
      this.logs.write('run', `==> ${message} Starting it again.\n`);
    }
  }

  private async connect(box: Box, port: number): Promise<Duplex> {
    const { startSeconds } = this.plan.settings.limits;
    const giveUpAt = Date.now() + startSeconds * 1000;
    for (;;) {
      const connection = await box.connect(port).catch(() => undefined);
      if (connection) return connection;
      if (Date.now() > giveUpAt)
        this.fail(`The app stopped listening, and wasn't back within ${startSeconds} seconds.`);
      await sleep(POLL_MS / 2, undefined, { signal: this.ending.signal });
    }
  }

  private async openBox(limits = this.plan.settings.limits): Promise<Box> {
    const box = await this.plan.sandbox.open({ limits, signal: this.ending.signal });
    this.boxes.push(box);
    return box;
  }

  private async openTools(appBox: Box, port: number): Promise<Box> {
    const tools = await this.openBox({ ...this.plan.settings.limits, ...TOOLS_LIMITS });
    await tools.listen(port, (client) => {
      this.connect(appBox, port).then(
        (app) => splice(client, app),
        () => client.destroy(),
      );
    });
    return tools;
  }

  private limitTime(seconds: number, message: string): void {
    this.ending.signal.throwIfAborted();
    clearTimeout(this.deadline);
    this.deadline = setTimeout(() => this.fail(message), seconds * 1000);
  }

  private fail(message: string, cause?: string): void {
    if (this.ending.signal.aborted) return;
    const lastLines = this.logs.lastLines();
    const refused =
      this.step === 'install' && this.refusedHosts.size > 0
        ? `The install tried to reach ${[...this.refusedHosts].join(', ')}, which SANDBOX_REGISTRIES doesn't allow.`
        : undefined;
    const likely = cause ?? refused ?? likelyCause(lastLines);
    const failure = { step: this.step, message, likelyCause: likely && this.masker.mask(likely), lastLines };
    this.end({ status: 'failed', failure });
  }

  private end(change: Partial<DeploymentState>): void {
    clearTimeout(this.deadline);
    this.update(change);
    this.ending.abort(new Error(change.failure?.message ?? 'The deployment was stopped.'));
  }

  private update(change: Partial<DeploymentState>): void {
    if (this.ending.signal.aborted) return;
    this.state = { ...this.state, ...change };
    this.plan.onEvent?.({ type: 'deployment', deployment: this.state });
  }
}
