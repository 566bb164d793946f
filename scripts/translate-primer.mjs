/** Primer takes no property for these words. */
const ownWords = {
  'Dialog/Dialog.js': { '"Close"': "t('primer.close')" },
  'UnderlineNav/UnderlineNav.js': {
    '"More"': "t('primer.more')",
    '" items"': "' ' + t('primer.items')",
    '"More items, including current item"': "t('primer.more_with_current')",
  },
};

/** A file of Primer's with our translations in place of its English. Any other file is given back unchanged. */
export function translatePrimer(path, text) {
  const words = ownWords[path.replaceAll('\\', '/').split('/@primer/react/dist/')[1]];
  if (!words) return text;
  let translated = text;
  for (const [english, lookUp] of Object.entries(words)) {
    if (!text.includes(english)) throw new Error(`${path} no longer holds ${english}. Update translate-primer.mjs.`);
    translated = translated.replaceAll(english, lookUp);
  }
  return `${translated}\nimport { t } from 'i18next';`;
}
