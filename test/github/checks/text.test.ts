import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { code, plain, prose, section } from '../../../src/github/checks/text/markdown.ts';

const pieces = [
  ...'`*_[]()<>!#@|~\\&:$-+=1. \n\r\t\u202E',
  '```',
  'a',
  'https://a.test',
  'www.a',
  '<b>',
  '&amp;',
  'GH-1',
];
const awkward = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
const render = (text: string) => renderToStaticMarkup(createElement(Markdown, null, text));

test('no text becomes markup, a link, a mention or a reference', () => {
  const property = fc.property(awkward, awkward, (name, words) => {
    const html = render(`- ${prose(`${words}.`)} in ${code(name)} end`);
    expect(html).toMatch(/^<ul>\n<li>[^<]* in <code>[^<]*<\/code> end<\/li>\n<\/ul>$/);
    expect(html.split('<code>')[0].replaceAll('&#x27;', '')).not.toMatch(/[@#]\w|:\/\/|www\.|GH-\d|\u202E/);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  [`x ghp_${'aB3'.repeat(12)} y`, 'x [masked] y'],
  [`AKIA${'ABCD'.repeat(4)}`, '[masked]'],
  ['postgres://app:hunter2@db/main', 'postgres://app:[masked]@db/main'],
  ["password: 'correct horse'", "password: '[masked]'"],
  ['/hook?token=abcdefgh&page=2', '/hook?token=[masked]&page=2'],
  ['Bearer abc123def456ghi', 'Bearer [masked]'],
  [`/hooks/${'9f3a'.repeat(8)}`, '/hooks/[masked]'],
  ['-----BEGIN RSA PRIVATE KEY-----\nabc', '[masked]'],
])('%s is masked', (text, masked) => {
  expect(plain(text)).toBe(masked);
});

test.each([
  'req.query.token reaches convertBase64ToUtf8StringAndValidate()',
  'Basic authentication is off',
  'src/migrations/20260101120000-add-users.ts',
  'src/task-management-controller.ts',
])('%s is not a secret', (text) => {
  expect(plain(text)).toBe(text);
});

test('a list is cut by bytes, and counts what it leaves out', () => {
  const list = section('New', Array(10).fill('é'.repeat(10)), 50, 'https://a.test');
  expect(list).toBe(`#### New (10)\n\n- ${'é'.repeat(10)}\n- ${'é'.repeat(10)}\n- [8 more](https://a.test)`);
});
