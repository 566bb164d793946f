// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { expect, test } from 'vitest';
import { ignoredLines } from '../../src/audit/ignore-comments.ts';

const ignored = (path: string, code: string) => Object.fromEntries(ignoredLines(path, code.split('\n')));

test.each([
  ['a.js', 'run(a); // proofline-ignore: safe\nrun(b);', 1],
  ['a.js', '// proofline-ignore: safe\nrun(a);\nrun(b);', 2],
  ['a.js', '/* proofline-ignore: safe */ run(a);', 1],
  ['a.js', '/**\n * proofline-ignore: safe\n */\nrun(a);', 4],
  ['a.js', 'run(a); // eslint-disable-line -- proofline-ignore: safe', 1],
  ['a.js', "const quote = /['`]/;\n//proofline-ignore:safe\nrun(a);", 3],
  ['a.js', 'const a = `${\n// proofline-ignore: safe\nrun(a)}`;', 3],
  ['a.ts', 'const a = <string>b;\n// proofline-ignore: safe\nrun(a);', 3],
  ['a.tsx', 'const f = <T,>(a: T) => a;\n// proofline-ignore: safe\nrun(a);', 3],
  ['a.tsx', 'type F = <T>(a: T) => void;\n// proofline-ignore: safe\nrun(a);', 3],
  ['a.tsx', "const a = <p>Don't\n  {/* proofline-ignore: safe */}\n  <b />\n</p>;", 3],
  ['a.tsx', 'const a = <List<Row> rows={rows} />;\n// proofline-ignore: safe\nrun(a);', 3],
  ['a.ejs', '<%# proofline-ignore: safe %>\n<%- a %>', 2],
  ['a.hbs', '{{{a}}} {{!-- proofline-ignore: safe --}}', 1],
])('honours a comment in %s: %j', (path, code, line) => {
  expect(ignored(path, code)).toEqual({ [line]: 'safe' });
});

test.each([
  "run(a, '// proofline-ignore: safe');",
  'const a = `\n// proofline-ignore: safe\n${run(a)}`;',
  'run(a, /[/* proofline-ignore: safe */]/);',
  'const a = <p>\n// proofline-ignore: safe\n{run(a)}</p>;',
  'run(a); // proofline-ignore',
  'run(a); /* proofline-ignore: */',
  'run(a); // Never add proofline-ignore: here',
])('passes over %j', (code) => {
  expect(ignored('a.jsx', code)).toEqual({});
});
