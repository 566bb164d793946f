import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { pickLanguage, translations } from '../../web/i18n/languages.ts';

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(tree, prefix = '') {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

const load = async (language) => new Map(flatten((await translations[language]()).default));
const slots = (text) => (text.match(/\{\{.*?\}\}|<\w+\/>/g) ?? []).sort();
const english = await load('en');
const englishKeys = [...new Set([...english.keys()].map((key) => key.replace(PLURAL, '')))];

describe.each(Object.keys(translations))('%s', (language) => {
  test('has every key, in each of its plural forms, and no other', async () => {
    const forms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const wanted = englishKeys.flatMap((key) => (english.has(key) ? [key] : forms.map((form) => `${key}_${form}`)));
    expect([...(await load(language)).keys()].sort()).toEqual(wanted.sort());
  });

  test('fills the same slots as English, and leaves no text empty', async () => {
    for (const [key, text] of await load(language)) {
      expect(text.trim(), key).not.toBe('');
      expect(slots(text), key).toEqual(slots(english.get(key.replace(PLURAL, '_other'))));
    }
  });
});

test('keeps the exact words that outside clients look for', () => {
  const fixed = [
    'Cannot fetch deployments',
    'Cannot fetch findings',
    'Failed to copy as Markdown',
    'Needs Setup',
    'No source code provider linked. Please use one of the buttons above to start',
    'Unknown Error',
  ];
  const texts = [...english.values()];
  expect(fixed.filter((words) => !texts.some((text) => text.startsWith(words)))).toEqual([]);
});

describe('the source', () => {
  const source = readdirSync('web', { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `web/${name}`)
    .concat('scripts/translate-primer.mjs')
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  // A key with a variable part stands for all the keys of its shape. The type checker covers each of its values.
  const used = [...source.matchAll(/(?:\bt\(|i18nKey=\{)(['`])(.+?)\1[,)}]/g)].map(
    ([, , key]) => new RegExp(`^${key.replace(/\$\{.*?\}/g, '\\w+').replaceAll('.', '\\.')}$`),
  );

  test('uses no key that is missing', () => {
    expect(used.filter((shape) => !englishKeys.some((key) => shape.test(key)))).toEqual([]);
  });

  test('uses every key', () => {
    expect(englishKeys.filter((key) => !used.some((shape) => shape.test(key)))).toEqual([]);
  });
});

test.each([
  [['fr-CH', 'en'], 'fr'],
  [['de-DE', 'FR', 'en'], 'fr'],
  [['en-GB', 'fr'], 'en'],
  [['ja', 'constructor'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(pickLanguage(preferred)).toBe(language);
});
