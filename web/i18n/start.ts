import i18next from 'i18next';
import { initReactI18next } from 'react-i18next';
import type english from '../../locales/en/index.ts';
import { pickLanguage, translations } from './languages.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof english };
  }
}

export async function startTranslations(): Promise<void> {
  const language = pickLanguage(navigator.languages);
  const { default: translation } = await translations[language]();
  document.documentElement.lang = language;
  await i18next.use(initReactI18next).init({
    lng: language,
    fallbackLng: false,
    resources: { [language]: { translation } },
    // React escapes what it renders.
    interpolation: { escapeValue: false },
    saveMissing: true,
    missingKeyHandler: (_languages, _namespace, key) => console.error(`Missing translation: ${key}`),
  });
}
