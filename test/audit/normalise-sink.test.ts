import fc from 'fast-check';
import { expect, test } from 'vitest';
import { normaliseSink } from '../../src/audit/normalise-sink.ts';

const normalise = (code: string) => normaliseSink('a.js', code);

test.each([
  ['db.query(\n  "a" + id, // by id\n  [1, 2,],\n)', "db.query('a'+id,[1,2])"],
  ['new  Function(await code)', 'new Function(await code)'],
  ['read(path, (error) => { if (error) { log(); } })', 'read(path,error=>{})'],
  ['read(path, function (error) { done() })', 'read(path,function(error){})'],
  ["get('https://a/' + b, { redirect: true })", "get('https://a/'+b,{redirect:true})"],
])('%j becomes %s', (code, expected) => {
  expect(normalise(code)).toBe(expected);
});

test('no layout or comment between tokens changes it', () => {
  const tokens = ['db', '.', 'query', '(', "'a  b'", '+', 'id', ',', '{', 'raw', ':', 'true', '}', ')'];
  const filler = fc.constantFrom('', ' ', '\n\t', '/* ) */', ' // "\n');
  fc.assert(
    fc.property(fc.array(filler, { minLength: tokens.length, maxLength: tokens.length }), (fillers) => {
      expect(normalise(tokens.map((token, index) => token + fillers[index]).join(''))).toBe(normalise(tokens.join('')));
    }),
    { seed: 5 },
  );
});
