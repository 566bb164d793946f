import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptLines } from '../../web/code/excerpt-lines.ts';
import { reveal } from '../../web/code/reveal.ts';

const textOf = (tokens) => tokens.map(({ text }) => text).join('');

function cut(lines, [line, column, end_line, end_column], file = 'app.js') {
  return excerptLines({ file, line, column, end_line, end_column, excerpt: { first_line: 10, lines } });
}

test('marks exactly the span, counting UTF-16 units', () => {
  const lines = cut(['// before', "log('📚', req.query.id);", '// after'], [11, 11, 11, 23]);
  expect(lines.map(({ number, marked }) => [number, textOf(marked)])).toEqual([
    [10, ''],
    [11, 'req.query.id'],
    [12, ''],
  ]);
});

test('marks a span of several lines, without their indentation', () => {
  const lines = cut(['await db.query(', '    sql,', '  ).rows;'], [10, 7, 12, 4]);
  expect(lines.map(({ marked }) => textOf(marked))).toEqual(['db.query(', 'sql,', ')']);
});

test('highlights a comment that spans lines, whatever the case of the extension', () => {
  const [, second] = cut(['/* one', 'two */ return'], [10, 1, 10, 1], 'OLD/APP.MTS');
  expect(second.after).toContainEqual({ text: 'two */', kind: 'comment' });
  expect(second.after).toContainEqual({ text: 'return', kind: 'keyword' });
});

test('never adds, drops or moves a character, whatever the code, the span and the language', () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 4 }),
    fc.constantFrom('`', '${', '}', '<a>', '</a>', '/*', '&amp;', '📚'),
  );
  const lines = fc.array(
    fc.array(piece).map((pieces) => pieces.join('')),
    { minLength: 1, maxLength: 5 },
  );
  const [line, column] = [fc.integer({ min: 8, max: 16 }), fc.integer({ min: 1, max: 60 })];
  const file = fc.constantFrom('a.js', 'a.tsx', 'a.html', 'a.unknown', 'a.constructor', 'a.extend', 'bin/run');
  fc.assert(
    fc.property(lines, fc.tuple(line, column, line, column), file, (code, span, name) => {
      const shown = cut(code, span, name).map(({ before, marked, after }) => textOf([...before, ...marked, ...after]));
      expect(shown).toEqual(code);
    }),
    { numRuns: 500 },
  );
});

test('spells out the characters that could disguise code, and no others', () => {
  expect(reveal('a\u202eb\u0007\tcafé\n')).toBe('a‹U+202E›b‹U+0007›\tcafé\n');
});
