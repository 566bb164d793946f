import { expect, test } from 'vitest';
import { budgetUnits } from '../../web/scans/custom-budget.ts';
import { sizeOf } from '../../web/scans/presets.ts';

test.each([
  ['light', null, 15],
  ['light', 99, 15],
  ['light', 101, 16],
  ['medium', 250, 150],
  ['high', 110, 165],
] as const)('%s with %s chunks has %i agents', (preset, indexer_chunks_count, num_agents) => {
  expect(sizeOf(preset, { indexer_chunks_count })).toEqual({ kind: 'manual', num_agents, max_steps: 15 });
});

test.each([
  ['0.07', '7000'],
  [' $20 ', '2000000'],
  ['5,50', '550000'],
  ['-1', '1000000'],
  ['', '1000000'],
])('a budget of "%s" is %s units', (typed, units) => {
  expect(budgetUnits(typed)).toBe(units);
});
