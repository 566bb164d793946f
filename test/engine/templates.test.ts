import { Script } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { templates } from '../../src/engine/languages/templates/index.ts';
import { analyseFiles } from './support.ts';

const settings = { seed: 20261225, numRuns: 300 };
const pieces = (text: string) => [...text.split(' '), ' ', '\n', '\r\n', '\n  '];
const soup = (from: string[]) =>
  fc.array(fc.constantFrom(...from), { maxLength: 40, size: 'max' }).map((all) => all.join(''));

/** Compiles a translation, and never runs it. Its last line holds the import, which a script can't have. */
const compile = (code: string) => new Script(code.replace(/import\{[^{}]*\}from'<template>';$/, ''));

const COMMON = `a b.c class 0 007 é ( ) [ ] { } " ' \\ = , . : | ~ - /`;
const ownSyntax = {
  hbs: pieces(`${COMMON} {{ }} }} {{{ }}} {{# {{/ {{> {{^ {{& {{#each {{#with {{#if else as |a| ../ this @root lookup`),
  njk: pieces(
    `${COMMON} {{ }} }} {% %} %} {%for {%endfor%} {%if {%else%} {%endif%} {%set {%macro {%endmacro%} {%include in or if safe`,
  ),
};
const withJavaScript = {
  ejs: pieces(`${COMMON} <% <%= <%- <%# <%% %> -%> // include(`),
  eta: pieces(`${COMMON} <% <%= <%~ %> -%> //`),
  pug: pieces(`${COMMON} p != !{ #{ #[ // +m mixin each in if else include &attributes(`),
};

test.each(Object.entries(ownSyntax))('any text in .%s becomes valid JavaScript', (extension, from) => {
  fc.assert(
    fc.property(soup(from), (text) => {
      expect(() => compile(templates.translate(text, extension))).not.toThrow();
    }),
    settings,
  );
});

test.each(Object.entries({ ...ownSyntax, ...withJavaScript }))('no text in .%s gains lines', (extension, from) => {
  fc.assert(
    fc.property(soup(from), (text) => {
      expect(templates.translate(text, extension).split('\n').length).toBeLessThanOrEqual(text.split('\n').length + 2);
    }),
    settings,
  );
});

// Whole statements that each engine accepts, and an unescaped output to find among them.
const valid = {
  ejs: [
    '<%- marker %>',
    '<p>100%</p>',
    '<% if (a) { // why %>\n<% } %>',
    "<%= a.split(/\\/'/) -%>",
    '<%# a\nb %>',
    '<% include a/b %>',
    "<%_ const u = 'http://a' _%>".replace('const', 'var'),
  ],
  hbs: [
    '{{{marker}}}',
    '{{!-- }}\n --}}',
    '{{#each a as |b c|}}\n{{b}}{{else}}{{/each}}',
    '{{~> a b c=(d e)~}}',
    '{{{{raw}}}}{{a{{{{/raw}}}}',
    '\\{{a}}',
  ],
  njk: [
    '{{ marker | safe }}',
    '{# {{\n #}',
    '{% for a, b in c %}\n{% else %}{% endfor %}',
    '{{ a if b else {"c": [1.5]} }}',
    '{%- set a %}b{% endset -%}',
  ],
  pug: [
    '!= marker',
    "p It's (late",
    'a(href="/a"\n  b=c ? d : e, f)',
    '- if (a)\n  p\n- else\n  p',
    'each a in b\n  p\nelse\n  p',
    'script.\n  if (a) {',
    'case a\n  when 1: p\n  default\n    p',
    '-\n  var a = [\n    1]',
  ],
};

test.each(Object.entries(valid))('a valid .%s keeps each output on its line', (extension, [output, ...others]) => {
  const lines = fc.array(fc.constantFrom(...others), { maxLength: 6 });
  fc.assert(
    fc.property(lines, lines, fc.constantFrom('\n', '\r\n'), (before, after, newline) => {
      const text = [...before, output, ...after].join('\n').replaceAll('\n', newline);
      const code = templates.translate(text, extension);
      const lineOf = (source: string) => source.split('\n').findIndex((line) => line.includes('marker'));
      expect(() => compile(code)).not.toThrow();
      expect(lineOf(code)).toBe(lineOf(text) + 1);
    }),
    settings,
  );
});

test('a finding starts at its tag, however the template was saved', async () => {
  const view = '<%- req.title %> Café\r\n<p>é <%- req.name %></p>\r\n';
  const { traces, skipped } = await analyseFiles({
    'server.js': `require('express')().get('/', (q) => require('ejs').renderFile(\`\${__dirname}/a\`, { req: q.query }));`,
    'a.EJS': Buffer.from(`\uFEFF${view}`, 'utf16le'),
  });
  expect(skipped).toEqual([]);
  expect(traces.map(({ location }) => location)).toMatchObject([
    { file: 'a.EJS', line: 1, column: 1 },
    { file: 'a.EJS', line: 2, column: 6 },
  ]);
});

test('a template that is nested too deeply is listed in coverage', async () => {
  const { skipped } = await analyseFiles({ 'deep.hbs': '{{#a}}{{b}}'.repeat(5000) });
  expect(skipped).toMatchObject([{ path: 'deep.hbs', reason: 'over_budget' }]);
});
