import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packagePath } from '../src/core/package-root.ts';
import { commitOn, FakeGitHub, PullRequest, pushBranch, type Repository } from './local-github.js';
import { measureScan, median, spread } from './measure.ts';
import { nodeBB } from './speed.ts';
import { exportTree, findClone, inScratchFolder } from './trees.ts';

const EDITED_FILE = 'src/webserver.js';
const TIMEOUT_MS = 15 * 60_000;

/** Seconds until `isDone` holds. */
async function waitFor(what: string, isDone: () => unknown, start = performance.now()): Promise<number> {
  while (!isDone()) {
    if (performance.now() - start > TIMEOUT_MS) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(5);
  }
  return (performance.now() - start) / 1000;
}

async function startServer(github: FakeGitHub, dataDir: string, cwd: string) {
  const env = { PATH: process.env.PATH, PORT: '0', DATA_DIR: dataDir, OSV_DISABLED: 'true', ...github.settings };
  const child = spawn(process.execPath, [packagePath('dist', 'cli.js'), 'serve'], { cwd, env });
  const closed = once(child, 'close');
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      printed += text;
    });
  }
  const port = () => /"port":(\d+)/.exec(printed)?.[1];
  await waitFor('the server', () => port() || child.exitCode !== null);
  if (!port()) throw new Error(`The server didn't start: ${printed}`);
  github.webhookUrl = `http://127.0.0.1:${port()}/api/github/webhooks`;
  return { scansEnded: () => printed.split('"Scan ended"').length - 1, stop: () => child.kill() && closed };
}

/** Shares the clone's objects, so it has the whole history. */
async function copyRepository(github: FakeGitHub, clone: string): Promise<Repository> {
  const repository = github.addRepository(github.addAccount('owner'), 'NodeBB');
  const objects = execFileSync('git', ['rev-parse', '--git-path', 'objects'], { cwd: clone, encoding: 'utf8' });
  await writeFile(join(repository.root, '.git/objects/info/alternates'), resolve(clone, objects.trim()));
  repository.git('reset', '--hard', nodeBB.commit);
  return repository;
}

/** Opens a pull request that adds a flaw, and times it from its webhook to its failed check. */
async function timeCheck(github: FakeGitHub, repository: Repository): Promise<number> {
  const flaw = "\nrequire('express')().get('/added', (req, res) => res.json(eval(req.query.code)));\n";
  const edits = { [EDITED_FILE]: (await readFile(join(repository.root, EDITED_FILE), 'utf8')) + flaw };
  const pull = new PullRequest(github, repository, repository.owner).moveTo(commitOn(repository, 'main', edits));
  // The fake builds and validates the payload before this returns, so that isn't timed.
  const delivered = pull.tell('opened');
  const seconds = await waitFor('the check', () => pull.check?.conclusion);
  await delivered;
  const title = pull.check?.output.title;
  if (title !== '1 new finding') throw new Error(`The check should have found the one flaw, but says: ${title}`);
  repository.git('checkout', '--quiet', '--detach', 'main');
  return seconds;
}

function timeCommand(tree: string, cache: string): number {
  const { exitCode, stderr, seconds } = measureScan(tree, ['--format', 'json'], { env: { XDG_CACHE_HOME: cache } });
  if (exitCode !== 0 && exitCode !== 1) throw new Error(`A timed scan failed: ${stderr}`);
  return seconds;
}

async function timeRounds(github: FakeGitHub, clones: string, scratch: string, runs: number) {
  const tree = await exportTree(clones, nodeBB, scratch);
  const repository = await copyRepository(github, await findClone(clones, nodeBB.repo));
  const dataDir = join(scratch, 'data');
  const server = await startServer(github, dataDir, scratch);
  const timed: Record<'command' | 'warmCommand' | 'server' | 'check', number[]> = {
    command: [],
    warmCommand: [],
    server: [],
    check: [],
  };
  try {
    await github.install(repository.owner, [repository]);
    await waitFor('the first scan', () => server.scansEnded() === 1);
    for (let run = 0; run < runs; run++) {
      for (const side of [timed.command, timed.warmCommand])
        side.push(timeCommand(tree, join(scratch, `cache-${run}`)));

      await rm(join(dataDir, 'cache'), { recursive: true });
      const pushed = pushBranch(github, repository, commitOn(repository, 'main', {}));
      timed.server.push(await waitFor('the cold scan', () => server.scansEnded() === 2 * run + 2));
      await pushed;
      timed.check.push(await timeCheck(github, repository));
    }
    return timed;
  } finally {
    await server.stop();
  }
}

/** Times a pull request's check on a warm server, in turn with a cold scan by the command and one by that server. */
export function timeChecks(clones: string, runs: number): Promise<string> {
  return inScratchFolder(async (scratch) => {
    const github = await new FakeGitHub().start(join(scratch, 'github'));
    const { command, warmCommand, server, check } = await timeRounds(github, clones, scratch, runs).finally(() =>
      github.stop(),
    );
    const row = (name: string, cold: number[]) =>
      `| ${name} | ${spread(cold)} | ${spread(check)} | ${(median(check) / median(cold)).toFixed(2)} |`;
    return [
      `${nodeBB.repo}, medians of ${runs} (range), on ${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`,
      '',
      '| Cold scan | Time | Webhook to finished check, warm | Check ÷ cold |',
      '| --- | --- | --- | --- |',
      row('The command, on a folder', command),
      row('The server, from a push', server),
      '',
      `With a full cache the command takes ${spread(warmCommand)}. A check does that work too.`,
    ].join('\n');
  });
}
