/** Each language is its own chunk, fetched only by the browsers that use it. */
export const translations = {
  en: () => import('../../locales/en/index.ts'),
  fr: () => import('../../locales/fr/index.ts'),
};

type Language = keyof typeof translations;

const isLanguage = (code: string): code is Language => Object.hasOwn(translations, code);

/** The first of the browser's languages that we speak, or English. */
export function pickLanguage(preferred: readonly string[]): Language {
  return preferred.map((tag) => tag.toLowerCase().replace(/-.*/, '')).find(isLanguage) ?? 'en';
}
