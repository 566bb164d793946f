import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { SECRET_RULE } from '../../src/core/rule.ts';
import { ruleHelp, rules } from '../../src/engine/index.ts';
import { hazardRules } from '../../src/engine/rules/hazard-rules.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { analyseFolder } from './support.ts';

// Each folder is a small app. A comment marks each line with a flaw, and any other finding is a false alarm.
const root = packagePath('test', 'cases');
const apps = readdirSync(root);
const withoutInput = [SECRET_RULE, ...Object.values(hazardRules).map(({ id }) => id)];

async function expectedIn(folder: string): Promise<string[]> {
  const { files } = await snapshotFolder(folder);
  return files.flatMap(({ path, diskPath }) =>
    readFileSync(diskPath, 'utf8')
      .split('\n')
      .flatMap((line, index) =>
        [...line.matchAll(/expect: (CWE-\d+)/g)].map(([, cwe]) => `${path}:${index + 1} ${cwe}`),
      ),
  );
}

test.each(apps)('%s', async (app) => {
  const { traces, skipped } = await analyseFolder(join(root, app));
  const found = traces.map(({ location, cwe }) => `${location.file}:${location.line} CWE-${cwe}`);
  const expected = await expectedIn(join(root, app));
  const missed = expected.filter((mark) => !found.includes(mark));
  const unexpected = found.filter((mark, index) => !expected.includes(mark) || found.indexOf(mark) < index);

  expect({ missed, unexpected, skipped }).toEqual({ missed: [], unexpected: [], skipped: [] });
  expect(expected).not.toHaveLength(0);
  for (const { rule, steps, fix, sources, location } of traces) {
    const first = withoutInput.includes(rule) && steps.length === 1 ? 'sink' : 'source';
    expect([steps[0].kind, steps.at(-1)]).toEqual([first, expect.objectContaining({ kind: 'sink', location })]);
    expect(fix).not.toBe('');
    expect(sources).not.toHaveLength(0);
  }
});

test.each(rules.map(({ id }) => id))('%s has help with a fix', (id) => {
  expect(ruleHelp(id)).toMatch(/^## Fix\n\n\S/m);
});
