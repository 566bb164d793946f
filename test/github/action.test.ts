import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { folderWith } from '../support/files.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { repositoryWith } from '../support/repository.ts';

const { steps } = load(readFileSync(packagePath('action.yml'), 'utf8')).runs;

/** Runs a step's script as a runner's `bash` does. */
function runStep(id: string, cwd: string, variables = {}) {
  const temporary = folderWith();
  const GITHUB_OUTPUT = join(temporary, 'output');
  const runner = {
    GITHUB_ACTION_PATH: packagePath(),
    GITHUB_OUTPUT,
    RUNNER_TEMP: temporary,
    XDG_CACHE_HOME: temporary,
  };
  const script = steps.find((step) => step.id === id).run;
  const env = { PATH: process.env.PATH, OSV_DISABLED: 'true', ...runner, ...variables };
  const result = spawnSync('bash', ['-eo', 'pipefail', '-c', script], { cwd, env, encoding: 'utf8' });
  return { ...result, output: existsSync(GITHUB_OUTPUT) ? readFileSync(GITHUB_OUTPUT, 'utf8').trim() : undefined };
}

test('every finding is handed to the upload, and only new ones fail the job', () => {
  const { root, commit } = repositoryWith();
  const base = commit({ 'old.js': flawedApp('old') });
  const head = commit({ 'new.js': flawedApp('new') });

  const { status, output } = runStep('scan', root);
  expect(status).toBe(0);
  expect(JSON.parse(readFileSync(output.replace('sarif-file=', ''), 'utf8')).runs[0].results).toHaveLength(2);

  const judged = runStep('judge', root, { BASE: base, FAIL_ON: '' });
  expect(judged.status).toBe(1);
  expect(judged.stdout).toMatch(/^::stop-commands::(\S+)\n.*new\.js.*\n::\1::\n$/s);
  expect(judged.stdout).not.toContain('old.js');
  expect(runStep('judge', root, { BASE: head, FAIL_ON: 'low' }).status).toBe(0);
});

test('a scan that did not finish hands nothing to the upload', () => {
  expect(runStep('scan', folderWith({ 'notes.txt': 'No code' }))).toMatchObject({ status: 2, output: undefined });
});
