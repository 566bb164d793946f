import { expect, test } from 'vitest';
import { checkArrival } from '../../web/github/round-trip.ts';

const minutesAgo = (minutes: number) => ({ state: 's', current_date: Date.now() - minutes * 60_000 });

test.each([
  ['state=s', minutesAgo(0), 'code_missing'],
  ['code=c', minutesAgo(0), 'state_missing'],
  ['code=c&state=s', undefined, 'state_mismatch'],
  ['code=c&state=other', minutesAgo(0), 'state_mismatch'],
  ['code=c&state=s', minutesAgo(16), 'state_mismatch'],
  ['code=c&state=s', minutesAgo(5), undefined],
])('%s after %j gives %s', (query, trip, problem) => {
  expect(checkArrival(new URLSearchParams(query), trip).problem).toBe(problem);
});
