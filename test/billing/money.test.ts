import { expect, test } from 'vitest';
import { formatUsd, parseDollars } from '../../src/contract/money.ts';
import { csvRows } from '../../src/platform/csv.ts';

test('amounts are read as people type them', () => {
  const cents = {
    '5': 500n,
    '5.5': 550n,
    '5,50': 550n,
    '5,5': 550n,
    '5.': 500n,
    '.5': 50n,
    ' $ 20 ': 2000n,
    '20,00\u00a0$US': 2000n,
    'usd 7': 700n,
    '1,000': 100_000n,
    '1,234,567.89': 123_456_789n,
    '1\u202f000,50': 100_050n,
    '1.000,50': 100_050n,
    '0,500': 50n,
    '4.995': 500n,
    '4.9949': 499n,
    '1.005': 101n,
    '90071992547409.93': 9_007_199_254_740_993n,
    '５': 500n,
  };
  expect(Object.fromEntries(Object.keys(cents).map((text) => [text, parseDollars(text).cents]))).toEqual(cents);

  const problems = { ' ': 'empty', '-5': 'negative', '$-5': 'negative', '-$5': 'negative', '5 €': 'not_dollars' };
  for (const [text, problem] of Object.entries(problems)) expect(parseDollars(text), text).toEqual({ problem });
  for (const text of ['$', '.', 'five', '1e3', '5.5.5', '1,00,0', '5 5', '0x10', '$$5', '9'.repeat(41)]) {
    expect(parseDollars(text), text).toEqual({ problem: 'unreadable' });
  }
});

test('money is shown without floating point', () => {
  expect(formatUsd('999999999999999999', 'exact')).toBe('$9,999,999,999,999.99999');
  expect(formatUsd(-1n, 'exact')).toBe('-$0.00001');
  expect(formatUsd(100_500n)).toBe('$1.01');
  expect(formatUsd(-1n)).toBe('-$0.00');
});

test('no cell of a CSV file is a formula, and negative numbers stay numbers', () => {
  const cells = ['=1+1', ' @a', '+1', '-1+1', '\tx', 'a;=b', 'a,"b"', '-1.50000', -2, null];
  expect(csvRows([cells])).toBe(`'=1+1,' @a,'+1,'-1+1,"'\tx","a;=b","a,""b""",-1.50000,-2,\r\n`);
});
