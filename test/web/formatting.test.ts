import { expect, test } from 'vitest';
import { formatDuration, formatSize } from '../../web/i18n/format.ts';
import { repositoryName } from '../../web/projects/repository-name.ts';
import { toastDuration } from '../../web/ui/toast-store.ts';

const withPlainSpaces = (text) => text.replace(/\s/g, ' ');

test.each([
  [0, 'en', '0 bytes'],
  [1536, 'en', '1.5 kB'],
  [1536, 'fr', '1,5 ko'],
  [500 * 1024 * 1024, 'en', '500 MB'],
])('%i bytes in %s', (bytes, language, text) => {
  expect(withPlainSpaces(formatSize(bytes, language))).toBe(text);
});

test.each([
  [20, 'en', '0.1 sec'],
  [2340, 'fr', '2,3 s'],
  [119_700, 'en', '2 min 0 sec'],
])('%i ms in %s', (milliseconds, language, text) => {
  expect(withPlainSpaces(formatDuration(milliseconds, language))).toBe(text);
});

test.each([
  ['https://git.example.com/team/shop.git', 'shop'],
  [' https://git.example.com/team/shop/?tab=readme ', 'shop'],
  ['https://git.example.com', ''],
  ['shop', ''],
])('the project at "%s" is named "%s"', (address, name) => {
  expect(repositoryName(address)).toBe(name);
});

test.each([
  ['success', '/login', 5000],
  ['error', '/login', 5000],
  ['success', '/organisations/1', 2000],
  ['error', '/organisations/1/projects/create', 4000],
])('a toast of %s on %s lasts %i ms', (kind, pathname, duration) => {
  expect(toastDuration(kind, pathname)).toBe(duration);
});
