import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cutIntoChunks } from '../../src/agents/index/chunks.ts';
import { countChunks } from '../../src/agents/index/files.ts';
import { buildIndex, type IndexInput } from '../../src/agents/index/index.ts';
import { removeUnusedIndex } from '../../src/agents/index/store.ts';
import { maskerFor } from '../../src/engine/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { type Files, folderWith } from '../support/files.ts';
import { inventedText } from '../support/invented.ts';

async function indexOf(files: Files, options: Partial<IndexInput> = {}) {
  const snapshot = await snapshotFolder(folderWith(files));
  return buildIndex({ snapshot, mask: await maskerFor(snapshot), ...options });
}

const steps = (count: number, line: string) => line.repeat(count);

test.each([
  [
    'a.js',
    `/**\n * Weighs.\n */\nfunction weigh() {\n${steps(25, '  step();\n')}  sql(\`\nselect 1\n\`);\n${steps(20, '  step();\n')}}\n\n`,
    '/**',
  ],
  [
    'a.py',
    `# Weighs.\n@route\ndef weigh():\n${steps(25, '    step()\n')}    """\nA note.\n"""\n${steps(20, '    step()\n')}\n`,
    '# Weighs.',
  ],
  [
    'flat.tsx',
    `const Weigh = () => {\n${steps(25, 'step(/`/);\n')}return (\n<p>It's\n${steps(20, 'text\n')}</p>);\n};\n`,
    'const Weigh = () => {',
  ],
  ['A.java', `/** Weighs. */\n@Entity\nclass Hive {\n${steps(50, 'int cell;\n')}}\n`, '/** Weighs. */'],
  ['a.go', `// Weighs.\nfunc weigh() {\n${steps(50, '\tstep()\n')}}\n\n`, '// Weighs.'],
  ['a.md', `## Weighing\n\n${steps(25, 'A paragraph.\n\n')}`, '## Weighing'],
])('cuts %s between its declarations, and loses no line', async (path, declaration, first) => {
  const lines = declaration.repeat(3).trimEnd().split('\n');
  const spans = await cutIntoChunks(path, lines.join('\n'));
  expect(spans.map(({ line }) => lines[line - 1])).toEqual([first, first, first]);
  expect(spans.flatMap(({ line, endLine }) => lines.slice(line - 1, endLine))).toEqual(lines);
});

test('cuts a long class between its methods', async () => {
  const text = `class Hive {\n${steps(4, `  weigh() {\n${steps(30, '    step();\n')}  }\n`)}}\n`;
  expect(await cutIntoChunks('a.ts', text)).toEqual([
    { line: 1, endLine: 65 },
    { line: 66, endLine: 130 },
  ]);
});

const password = inventedText(20);
const files = {
  '.env': `DB_PASSWORD=${password}\n`,
  'invoices.js': 'export function findInvoiceById(id) { return rows.get(id); }\n',
  'signin.py': `def check_login(name):\n    return connect(name, "${password}")\n`,
  'package-lock.json': '{ "invoice": 1 }\n',
};

test('finds an identifier by its words or in another style, with secrets masked', async () => {
  const index = await indexOf(files);
  for (const query of ['invoices', 'find_invoice_by_id', 'where is an invoice found'])
    expect(await index.search(query)).toMatchObject([{ file: 'invoices.js', line: 1, endLine: 1 }]);
  expect((await index.search('checkLogin'))[0]?.text).toContain(`"${'*'.repeat(20)}"`);
  expect(await index.search(password)).toEqual([]);
  expect([index.count, await countChunks({ snapshot: await snapshotFolder(folderWith(files)) })]).toEqual([2, 2]);
});

test('embeds only what changed, sends and stores no secret, and is removed after a month unused', async () => {
  const cacheDir = folderWith();
  const sent: string[] = [];
  const embed = async (texts: string[]) => {
    sent.push(...texts);
    return texts.map((text) => (/login|authentication/.test(text) ? [1, 0] : [0, 1]));
  };
  const embedder = { id: 'small', embed };
  const index = await indexOf(files, { cacheDir, embedder });
  expect(await index.search(`authentication ${password}`, 1)).toMatchObject([{ file: 'signin.py' }]);
  const stored = readdirSync(join(cacheDir, 'index')).map((name) =>
    readFileSync(join(cacheDir, 'index', name), 'latin1'),
  );
  expect([...sent.splice(0), ...stored].join()).not.toContain(password);

  await indexOf({ ...files, 'invoices.js': 'changed();\n' }, { cacheDir, embedder });
  expect(sent.splice(0)).toEqual(['invoices.js\nchanged();']);
  await indexOf(files, { cacheDir, embedder: { id: 'large', embed } });
  expect(sent).toHaveLength(2);
  expect(statSync(join(cacheDir, 'index', 'chunks')).mode & 0o077).toBe(0);

  const inDays = (days: number) => new Date(Date.now() + days * 86_400_000);
  expect([await removeUnusedIndex(cacheDir, inDays(29)), await removeUnusedIndex(cacheDir, inDays(31))]).toEqual([
    false,
    true,
  ]);
  expect(existsSync(join(cacheDir, 'index'))).toBe(false);
});

test('searches by keywords when the embedding model fails, and says why', async () => {
  const index = await indexOf(files, { embedder: { id: 'down', embed: () => Promise.reject(new Error('No answer')) } });
  expect(index.embeddingFailure).toBe('No answer');
  expect(await index.search('invoice')).toMatchObject([{ file: 'invoices.js' }]);
});
