import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import { expect, test } from 'vitest';
import { findingBody } from '../../src/scans/finding-body.ts';

function renderQuoting(text: string) {
  const step = { note: text, file: text, line: 1, end_line: 1, excerpt: { first_line: 1, lines: [text] } };
  const finding = { message: text, file: text, entry: { method: 'GET', path: text }, steps: [step] };
  const body = findingBody({ ...finding, severity: 'high', cwe: 89, line: 1, fix: 'Bind it with `$1`.' });
  return renderToStaticMarkup(createElement(Markdown, null, body));
}

const tagsOf = (html: string) => html.match(/<[^>]+>/g).join('');

test('scanned code and file names add no markup', () => {
  const pieces = ['`', '```', '~~~', '\n', '\n\n', '    ', '# ', '- ', '1. ', '1) ', '---', '> ', '*', '__', '\\', 'a'];
  const markup = ['![i](/i)', '[l](/l)', '<b>', '<https://example.com>', '&lt;', '[r]: /r'];
  const texts = fc.string({ unit: fc.constantFrom(...pieces, ...markup) }).filter((text) => text.trim() !== '');
  const expected = tagsOf(renderQuoting('plain'));
  fc.assert(
    fc.property(texts, (text) => tagsOf(renderQuoting(text)) === expected),
    { seed: 1, numRuns: 500 },
  );
});

test('escaped text reads as it was written', () => {
  expect(renderQuoting('rows[0].__proto__ * 2')).toContain('<p>rows[0].__proto__ * 2</p>');
});
