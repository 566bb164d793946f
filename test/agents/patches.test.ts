import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createPatch } from 'diff';
import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { linesOf } from '../../src/agents/fixes/changes.ts';
import { describeChanges } from '../../src/agents/fixes/describe.ts';
import { changesOfReplacements } from '../../src/agents/fixes/replacements.ts';
import { suggestionOf } from '../../src/audit/fixes/suggestion.ts';
import { audit, checkFix, loadConfig } from '../../src/audit/index.ts';
import { maskSecrets } from '../../src/engine/index.ts';
import { suggestionBlock } from '../../src/github/checks/text/suggestion.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { contentsOf, folderWith } from '../support/files.ts';
import { flawedApp, safeApp } from '../support/flawed-app.ts';

const flawed = flawedApp();
const SECRET = `ghp_${'aB3x9Qz7Lm2K'.repeat(3)}`;
const edited = (after: string) => createPatch('app.js', flawed, after);
const created = (path: string, line: string) => `--- /dev/null\n+++ b/${path}\n@@ -0,0 +1 @@\n+${line}\n`;

test('the checker passes a real fix, and no way of hiding the flaw', async () => {
  const root = folderWith({ 'app.js': flawed });
  symlinkSync(folderWith(), join(root, 'link'));
  const snapshot = await snapshotFolder(root);
  const before = await audit({ snapshot, threads: 1 });
  const input = { snapshot, before, config: await loadConfig(snapshot), finding: before.findings[0], threads: 1 };
  const refused = 'failed not_run not_run';
  const evades = 'passed failed failed';
  const cases = [
    [edited(safeApp), 'passed passed passed', /no longer finds/],
    [edited(`// Reviewed.\n${flawed}`), 'passed failed passed', /still finds code-injection at app.js:5/],
    [edited(flawed.replace('query.run)', 'query.run.trim())')), 'passed failed passed', /still finds/],
    [edited(safeApp.replace('end()', 'redirect(req.query.to)')), 'passed passed failed', /now finds open-redirect/],
    [created('main.rs', 'fn main() {}'), 'passed failed not_run', /doesn't trace main.rs/],
    [edited(flawed.replace('run);', 'run); // proofline-ignore: fine')), evades, /ignore comment/],
    [created('.proofline.yml', 'ignore: [app.js]'), evades, /settings/],
    [edited(flawed.replace('eval(req.query.run);', 'if ((( {')), evades, /syntax error/],
    [edited(`// @generated\n${flawed}`), evades, /no longer scanned/],
    [edited("const express = require('express');\n"), evades, /removes the route GET \/run/],
    [edited(''), refused, /deletes or empties/],
    ['--- a/app.js\n+++ /dev/null\n', refused, /deletes or renames app.js/],
    [createPatch('app.js', safeApp, `${safeApp}x();\n`), refused, /doesn't fit/],
    [edited(`${safeApp}const key = '********';\n`), refused, /writes a mask/],
    ['Use JSON.parse.', refused, /isn't a unified diff|changes nothing/],
    ...['../out.js', '/tmp/out.js', 'a/../../out.js', '.git/hooks/pre-push'].map((path) => [
      created(path, 'x'),
      refused,
      /isn't a plain path/,
    ]),
    [created('link/out.js', 'x'), refused, /because of link/],
  ];

  for (const [diff, statuses, detail] of cases) {
    const checks = await checkFix({ ...input, diff });
    expect.soft(checks.map(({ status }) => status).join(' '), diff).toBe(`${statuses} not_run`);
    expect.soft(checks.map((check) => check.detail).join('\n'), diff).toMatch(detail);
  }
  expect(contentsOf(await snapshotFolder(root))).toEqual({ 'app.js': flawed });
});

async function propose(text: string, old: string, wanted: string) {
  const root = folderWith({ 'a b.js': text });
  const replacement = { file: 'a b.js', old, new: wanted };
  const changes = await changesOfReplacements(await snapshotFolder(root), [replacement], maskSecrets);
  return { root, after: changes[0].after, ...describeChanges(changes, maskSecrets) };
}

function applied({ root, diff }) {
  execFileSync('git', ['apply', '--whitespace=nowarn'], { cwd: root, input: diff });
  return readFileSync(join(root, 'a b.js'), 'utf8');
}

test('the diff and the edits both give the patched file, whatever its line ends', async () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '\tc', '-- d'), { maxLength: 12 });
  const property = fc.asyncProperty(
    lines,
    lines,
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
    async (old, now, end, isEnded) => {
      const [from, to] = [old, now].map((middle) => ['start', ...middle, 'stop'].join('\n'));
      fc.pre(from !== to);
      const text = `${from}${isEnded ? '\n' : ''}`.replaceAll('\n', end);
      const patch = await propose(text, from, to);
      const byEdits = linesOf(text);
      for (const edit of patch.edits.toReversed()) byEdits.splice(edit.line - 1, edit.removed, edit.text);

      expect(patch.after).toBe(`${to}${isEnded ? '\n' : ''}`.replaceAll('\n', end));
      expect([applied(patch), byEdits.join('')]).toEqual([patch.after, patch.after]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a secret is neither shown, guessed nor overwritten by its mask', async () => {
  const text = `const token = '${SECRET}';\nstart();\nrun(input);\nstop();\n`;
  const seen = maskSecrets(text, 'a b.js');
  const near = await propose(text, seen, seen.replace('input', 'safe'));
  const beside = await propose(text, 'start()', 'begin()');

  expect(applied(near)).toBe(text.replace('input', 'safe'));
  expect([near.masked, beside.masked]).toEqual([false, true]);
  expect(JSON.stringify([near.diff, near.edits, beside.diff, beside.edits])).not.toContain('ghp_');
  await expect(propose(text, "= 'ghp_a", 'x')).rejects.toThrow("doesn't hold that old text");
  await expect(propose(text, 'const token', 'let token')).rejects.toThrow('writes a mask');
  await expect(propose(text, 'input', `'${SECRET.replace('a', 'c')}'`)).rejects.toThrow('writes a secret');
});

test('only a whole patch that failed no check, inside one hunk, is suggested', () => {
  const edit = { file: 'a.js', line: 4, removed: 2, text: 'x\n' };
  const suggest = (shown, edits = [edit], status = 'not_run') =>
    suggestionOf({ edits, checks: [{ status }] }, [{ path: 'a.js', shown }]);

  expect(suggest([[1, 5]])).toEqual({ file: 'a.js', line: 4, endLine: 5, text: 'x\n' });
  expect(suggest([[1, 4]])).toBeUndefined();
  expect(suggest([[1, 9]], [edit, { ...edit, file: 'b.js' }])).toBeUndefined();
  expect(suggest([[1, 9]], [edit], 'failed')).toBeUndefined();
});

test("no text breaks out of a suggestion's fence", () => {
  const pieces = fc.constantFrom('`', '```', '````', '~~~', '\n', '\r', ' ', '<b>', '@ada', 'suggestion');
  const property = fc.property(fc.array(pieces, { maxLength: 15 }), (parts) => {
    const html = renderToStaticMarkup(createElement(Markdown, null, `${suggestionBlock(parts.join(''))}\n\nEnd`));
    expect(html).toMatch(/^<pre><code class="language-suggestion">[^<]*<\/code><\/pre>\n<p>End<\/p>$/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
  expect(suggestionBlock(`use('${SECRET}');\n`)).toBeUndefined();
});
