import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDotenv } from '../../src/projects/env/dotenv.ts';
import { findVariableNames } from '../../src/projects/env/names-in-code.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { folderWith } from '../support/files.ts';

const parse = (text) => Object.fromEntries(parseDotenv(text));

test.each([
  ['A=1\r\nB=2\rC=3', { A: '1', B: '2', C: '3' }],
  ['\uFEFFexport A = one two  # why\n\n  # B=2\n; C=3\nset D=4', { A: 'one two', D: '4' }],
  ['A=pa#ss\nB="pa #ss" # why\nC=# why?\nD= # why', { A: 'pa#ss', B: 'pa #ss', C: '# why?', D: null }],
  ['A=\nB\nC=""', { A: null, B: null, C: '' }],
  ['A=a=b==\nB: text\nC=http://x/?a=1&b=2', { A: 'a=b==', B: 'text', C: 'http://x/?a=1&b=2' }],
  ['KEY="-----BEGIN-----\nAB+/==\n-----END-----"\nB=2', { KEY: '-----BEGIN-----\nAB+/==\n-----END-----', B: '2' }],
  [String.raw`A="x\ny \"z\" \d"`, { A: 'x\ny "z" \\d' }],
  [String.raw`A='x\ny'`, { A: 'x\\ny' }],
  [String.raw`A=C:\new\table`, { A: 'C:\\new\\table' }],
  ['A={"a":"b"}\nB="{"a":"b"}"\nC=\'it\'s\'', { A: '{"a":"b"}', B: '{"a":"b"}', C: "it's" }],
  ['A=“curly”\nB\u00a0=\u00a0x\u00a0', { A: 'curly', B: 'x' }],
  ['A=1\nA=2\nA=', { A: '2' }],
  [`H=db\nA=x://\${H}/$H\nB='$H'\nC=\${NO:-else}\nD=\\$H`, { H: 'db', A: 'x://db/db', B: '$H', C: 'else', D: '$H' }],
  ['A=pa$$word$2b$10', { A: 'pa$$word$2b$10' }],
  ['__proto__=x', JSON.parse('{"__proto__":"x"}')],
])('%j is read', (text, values) => {
  expect(parse(text)).toEqual(values);
});

test.each([
  ['A=1\nsome hunter2 words', "Line 2 of the .env isn't NAME=value"],
  ['my-hunter2=1', 'Line 1 of the .env has a name that is not'],
  ['A="hunter2\nB=2', 'Line 1 of the .env opens a quote that never closes'],
  ['A="hunter2\nB="2"', 'Line 1 of the .env opens a quote that never closes'],
  ['KEY=-----BEGIN\nMIIEvQIBADANBgkqhkiG9w0BAQEFAAShunter2', 'Line 2 of the .env looks like part of a key'],
  [`A=hunter2\n${`A=\${A}\${A}\n`.repeat(60)}`, 'has a value of more than 32,768 characters'],
])('%j is refused by its line, without quoting it', (text, message) => {
  expect(() => parse(text)).toThrow(message);
  expect(() => parse(text)).not.toThrow('hunter2');
});

test('any value survives being quoted and escaped', () => {
  const character = fc.constantFrom(...'ab #=$\\"\'`{}\n\r\té');
  const quote = (value) => JSON.stringify(value).replaceAll('$', () => '\\$');
  const survives = fc.property(fc.array(fc.string({ unit: character }), { maxLength: 4 }), (values) => {
    const text = values.map((value, index) => `V${index}=${quote(value)} # note`).join('\r\n');
    expect([...parseDotenv(text).values()]).toEqual(values);
  });
  fc.assert(survives, { seed: 4, numRuns: 300 });
});

test('suggests the names that the code reads, and none from tests or the sandbox', async () => {
  const folder = folderWith({
    'app.js': `process.env.API_KEY; process.env['TOKEN']; const { HOST, SALT = 'x', MODE: mode } = process.env; process.env.PORT`,
    'settings.py': `os.environ["SECRET_KEY"]; os.getenv('DEBUG', ''); os.environ.get("MAIL"); env.int('WORKERS')`,
    'prisma/schema.prisma': 'url = env("SHADOW_URL")',
    '.env.example': '# Payments\nSTRIPE_KEY=\nexport REGION=eu',
    'test/app.test.js': 'process.env.ONLY_IN_TESTS',
  });
  expect((await findVariableNames(await snapshotFolder(folder))).join(' ')).toBe(
    'API_KEY DEBUG HOST MAIL MODE REGION SALT SECRET_KEY SHADOW_URL STRIPE_KEY TOKEN WORKERS',
  );
});
