import { join } from 'node:path';
import { expect, test } from 'vitest';
import { placesOf } from '../audit/support.ts';
import { writeFiles } from '../support/files.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { repositoryWith } from '../support/repository.ts';
import { runCli, scanJson } from './support.ts';

test('old findings stay quiet when their lines shift or their file is renamed', async () => {
  const { root, git, commit } = repositoryWith({ 'a.js': flawedApp('one'), 'b.js': flawedApp('two') });
  git('switch', '--create', 'feature');
  git('mv', 'b.js', 'c.js');
  commit({ 'a.js': `\n\n${flawedApp('one')}` });

  const { code, stdout } = await runCli(['scan', root, '--base', 'main']);
  expect(code).toBe(0);
  expect(stdout).toContain('2 earlier findings not shown');
  expect(stdout).toContain('No new findings.');
});

test('reports uncommitted and untracked flaws in a subfolder, and changes nothing', async () => {
  const { root, git } = repositoryWith({ 'api/a.js': flawedApp('one'), 'web/b.js': '' });
  writeFiles(root, { 'api/a.js': flawedApp('two', 'one'), 'api/copy.js': flawedApp('one'), 'web/b.js': flawedApp() });
  const status = git('status', '--porcelain');

  const report = await scanJson([join(root, 'api'), '--base', 'HEAD']);
  expect(report).toMatchObject({ code: 1, base: { commit: git('rev-parse', 'HEAD'), knownFindings: 1 } });
  expect(placesOf(report)).toEqual(['a.js:4', 'copy.js:4']);
  expect(placesOf(await scanJson([join(root, 'api/a.js'), '--base', 'HEAD']))).toEqual(['a.js:4']);
  expect(git('status', '--porcelain')).toBe(status);
});

test('code that leaves a path that was left out is new', async () => {
  const { root, git } = repositoryWith({ 'test/a.js': flawedApp() });
  git('mv', 'test/a.js', 'a.js');
  expect(await scanJson([root, '--base', 'main'])).toMatchObject({ code: 1, complete: true, findings: [{}] });
});

test('works inside a git hook, whose variables name the repository by a relative path', async () => {
  const { root } = repositoryWith({ 'api/a.js': flawedApp() });
  const report = await scanJson(['api', '--base', 'HEAD'], { cwd: root, env: { GIT_DIR: '.git' } });
  expect(report).toMatchObject({ code: 0, base: { knownFindings: 1 } });
});

test('a bad ref is a failure, never an empty result', async () => {
  const { root } = repositoryWith({ 'a.js': flawedApp() });
  expect(await runCli(['scan', root, '--base', 'gone'])).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('"gone"'),
  });
});

test('a change in one file that sends input to a call in another is new, and so is a second route to it', async () => {
  const route = (name: string, value: string) => `app.get('/${name}', (req, res) => res.json(run(${value})));\n`;
  const start = "const run = require('./run');\nconst app = require('express')();\n";
  const { root, commit } = repositoryWith({
    'run.js': 'module.exports = function run(code) {\n  return eval(code);\n};\n',
    'app.js': start + route('one', "'1 + 1'"),
  });
  const scan = async () => placesOf(await scanJson([root, '--base', 'HEAD']));

  writeFiles(root, { 'app.js': start + route('one', 'req.query.code') });
  expect(await scan()).toEqual(['run.js:2']);
  commit();
  expect(await scan()).toEqual([]);
  writeFiles(root, { 'app.js': start + route('one', 'req.query.code') + route('two', 'req.query.code') });
  expect(await scan()).toEqual(['run.js:2']);
});
