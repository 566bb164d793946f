import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { rules } from '../../src/engine/index.ts';
import { Models } from '../../src/engine/modelling/load.ts';

const load = async (models, language = 'javascript') => (await Models.load(models, [language])).catalogue(language);

const marks = readdirSync(packagePath('test', 'cases'), { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .flatMap(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').match(/expect: CWE-\d+/g) ?? []);

test.each(rules)('a case expects the class of $id', ({ cwes }) => {
  expect(marks).toContain(`expect: CWE-${cwes[0]}`);
});

test('every built-in model loads', async () => {
  expect((await load([])).type('pg#Connection').next.get('query').call.sinks).toMatchObject([{ kind: 'sql' }]);
  expect((await load([], 'python')).package('os').next.get('system').call.sinks).toMatchObject([{ kind: 'command' }]);
});

test("the manual's example is a valid model", async () => {
  const [, text] = /```yaml\n(.*?)```/s.exec(readFileSync(packagePath('docs', 'models.md'), 'utf8'));
  const [sink] = (await load([{ name: 'example', text }])).type('pg#Connection').next.get('query').call.sinks.slice(-1);

  expect(sink).toMatchObject({ kind: 'sql', fix: 'Pass values as parameters.' });
});
