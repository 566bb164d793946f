import { lower, syntaxFilter } from '../javascript/lower.ts';
import type { FrontEnd } from '../language.ts';
import { translateEjs, translateEta } from './ejs.ts';
import { translateHandlebars } from './handlebars.ts';
import { translateNunjucks } from './nunjucks.ts';
import { translatePug } from './pug.ts';
import { Script } from './script.ts';

const translators: Record<string, (script: Script) => void> = {
  ejs: translateEjs,
  eta: translateEta,
  hbs: translateHandlebars,
  handlebars: translateHandlebars,
  mustache: translateHandlebars,
  njk: translateNunjucks,
  nunjucks: translateNunjucks,
  pug: translatePug,
  jade: translatePug,
};

/** A template is read as a JavaScript function of its data. */
export const templates: FrontEnd = {
  language: 'javascript',
  grammars: Object.fromEntries(Object.keys(translators).map((extension) => [extension, ['javascript']])),
  translate(text, extension) {
    const script = new Script(text);
    translators[extension]?.(script);
    return script.finish();
  },
  filter: syntaxFilter,
  lower(root, source) {
    const module = lower(root, source);
    // The first line is ours, and not the template's.
    return { ...module, lineStarts: module.lineStarts.slice(1) };
  },
};
