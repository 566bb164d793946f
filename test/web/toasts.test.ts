import { expect, test } from 'vitest';
import { toastDuration } from '../../web/ui/toast-store.ts';

test.each([
  ['/login', [5000, 5000, 5000, undefined]],
  ['/organisations/1/billing', [2000, 4000, 4000, undefined]],
])('on %s, a success, an error, a blank and a loading toast last %j ms', (path, durations) => {
  const kinds = ['success', 'error', 'blank', 'loading'] as const;
  expect(kinds.map((kind) => toastDuration(kind, path))).toEqual(durations);
});
