import i18next from 'i18next';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { initReactI18next } from 'react-i18next';
import { MemoryRouter } from 'react-router-dom';
import { expect, test } from 'vitest';
import translation from '../../locales/en/index.ts';
import { Markdown } from '../../web/code/markdown.tsx';

await i18next.use(initReactI18next).init({ lng: 'en', resources: { en: { translation } } });

function render(text) {
  return renderToStaticMarkup(createElement(MemoryRouter, null, createElement(Markdown, { text, under: 'h2' })));
}

test('raw HTML stays text', () => {
  const html = render('<script>go()</script>\n\nA <b onclick="go()">word</b>');
  expect(html).not.toMatch(/<script|<b /);
  expect(html).toContain('&lt;script&gt;go()');
});

test('an image is replaced by a notice', () => {
  const html = render('![chart](https://example.com/pixel.png)');
  expect(html).toContain('Images are disabled');
  expect(html).not.toContain('pixel.png');
});

test.each(['javascript:go()', 'JaVaScRiPt:go()', 'data:text/html,hello', 'vbscript:go', 'file:///notes.txt'])(
  'a link to %s keeps only its words',
  (address) => {
    expect(render(`[words](${address})`)).toContain('<p>words</p>');
  },
);

test.each([
  'https://example.com/guide',
  'mailto:team@example.com',
  'ircs://example.com/room',
  'xmpp:team@example.com',
  '/organisations',
])('a link to %s works', (address) => {
  expect(render(`[words](${address})`)).toContain(`href="${address}"`);
});

test('headings sit under the heading that the text follows', () => {
  expect(render('# One\n\n#### Two').match(/<h\d>/g)).toEqual(['<h3>', '<h3>']);
});

test('a code block is highlighted, or left plain in an unknown language', () => {
  expect(render('```js\nconst a = 1;\n```')).toContain('data-kind="keyword">const<');
  expect(render('```toString\nconst a = 1;\n```')).toContain('>const a = 1;\n<');
});
