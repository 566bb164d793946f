import { join } from 'node:path';
import {
  audit,
  BaselineCache,
  CONFIG_NAME,
  type Config,
  ConfigError,
  compareWithBase,
  loadConfig,
} from '../../audit/index.ts';
import type { Report } from '../../core/report.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { Mirror } from '../../sources/index.ts';
import { surveyTree } from '../triage/survey.ts';
import { inspect } from './inspect.ts';
import type { Audited, Change, MirrorSource } from './messages.ts';
import { snapshotBranch } from './snapshot.ts';

type Shared = Pick<Parameters<typeof audit>[0], 'cacheDir' | 'onEvent' | 'proof'>;

const baselinesOf = ({ folder }: MirrorSource, config: Config) => new BaselineCache(join(folder, 'baselines'), config);

/** Its report is kept, since later changes branch from this commit. */
async function auditBranch(mirror: Mirror, source: MirrorSource, shared: Shared): Promise<Audited> {
  const { branch } = source;
  const { commit, snapshot } = await snapshotBranch(mirror, branch);
  const config = await loadConfig(snapshot);
  const report = await audit({ ...shared, snapshot, config });
  await baselinesOf(source, config).set(commit, report);
  return { report, commit, branch, survey: await surveyTree(snapshot, report), inspection: await inspect(snapshot) };
}

/** `target` is the base branch as it is now, which gives the config. */
async function findCommits(mirror: Mirror, change: Change) {
  const [tip] = await mirror.fetch([`refs/heads/${change.base_branch}`, change.ref]);
  const head = await mirror.obtain(change.head_commit);
  const target = tip ?? (await mirror.obtain(change.base_commit));
  // A merge queue stacks its groups, so a group answers only for what it adds to the one below.
  let base = change.pull_request === null ? head : await mirror.mergeBase(target, head);
  // The same goes for a change that was merged meanwhile, which would otherwise be compared with itself.
  if (base === head) base = await mirror.mergeBase(await mirror.obtain(change.base_commit), head);
  return { head, target, base };
}

function loadBaseConfig(snapshot: Snapshot, { base_branch }: Change): Promise<Config> {
  return loadConfig(snapshot).catch((error) => {
    throw error instanceof ConfigError
      ? new ConfigError(`On the base branch, ${base_branch}: ${error.message}`)
      : error;
  });
}

/** Once merged, a broken config would fail every later check, so its author hears of it now. */
async function findConfigProblem(snapshot: Snapshot): Promise<string | undefined> {
  try {
    await loadConfig(snapshot);
    return undefined;
  } catch (error) {
    if (error instanceof ConfigError) return error.message;
    throw error;
  }
}

function hasNewUntraced({ findings }: Report, known: Report['findings']): boolean {
  return findings.some(
    ({ untraced, fingerprint }) => untraced && !known.some((old) => old.fingerprint === fingerprint),
  );
}

async function auditChange(mirror: Mirror, source: MirrorSource, change: Change, shared: Shared): Promise<Audited> {
  const commits = await findCommits(mirror, change);
  const [target, snapshot, diff] = await Promise.all([
    mirror.snapshot(commits.target),
    mirror.snapshot(commits.head),
    mirror.diff(commits.base, commits.head),
  ]);
  const config = await loadBaseConfig(target, change);
  const baselines = baselinesOf(source, config);
  let baseTree: Snapshot | undefined;
  const auditBase = async (how: Shared) => {
    baseTree ??= await mirror.snapshot(commits.base);
    return baselines.set(commits.base, await audit({ ...how, snapshot: baseTree, config }));
  };

  let base = (await baselines.get(commits.base)) ?? (await auditBase({ ...shared, proof: undefined }));
  const known = [...base.findings, ...base.ignored.map(({ finding }) => finding)];
  const head = await audit({ ...shared, snapshot, config, known });
  await baselines.set(commits.head, head);

  // Only running the base can tell whether the change brought in a flaw that only the running app shows.
  if (shared.proof && hasNewUntraced(head, base.findings)) {
    base = await auditBase({ cacheDir: shared.cacheDir, proof: { ...shared.proof, replay: [] } });
  }
  if (!head.proof) base = { ...base, findings: base.findings.filter(({ untraced }) => !untraced) };

  const comparison = await compareWithBase({
    head,
    snapshot,
    base,
    diff,
    config,
    failOn: source.failOn,
    honoured: change.honoured_ignores,
  });
  const findings = comparison.introduced.map(({ finding }) => finding);
  return {
    report: { ...head, findings, ignored: comparison.silenced },
    commit: commits.head,
    compared: {
      ...comparison,
      baseCommit: commits.base,
      baseFailure: base.failure,
      requiredLayers: config.requiredLayers,
      editsConfig: diff.some(({ path }) => CONFIG_NAME.test(path)),
      configProblem: await findConfigProblem(snapshot),
    },
  };
}

/** Audits a branch of a connected repository, or what a change would bring to one. */
export async function auditMirrored(source: MirrorSource, shared: Shared): Promise<Audited> {
  const mirror = await Mirror.open(source.folder, source.remote);
  return source.change ? auditChange(mirror, source, source.change, shared) : auditBranch(mirror, source, shared);
}
