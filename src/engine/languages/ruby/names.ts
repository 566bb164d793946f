// What the front end, the resolver and the adapter agree on. A file's tags are the constants that it defines.

/** The object that top-level code runs on. As a tag, the file defines methods on it. */
export const MAIN = '<main>';
/** Its member is a method of any helper module. Such a method's tag is `Module#method`. */
export const HELPERS = '<helpers>';
/** The keyword that a block is passed under. */
export const BLOCK = 'block';

/** What frameworks hand a handler. They are read as fields, so that a check of one holds for the next read. */
export const PROPERTIES = new Set(['params', 'request', 'session', 'cookies']);

/** A `before_action`, or with `skips` a `skip_before_action`. A class's tags are these, as JSON. */
export interface Filter {
  name: string;
  skips: boolean;
  only?: string[];
  except?: string[];
}

export const appliesTo = ({ only, except }: Filter, action: string) =>
  (only?.includes(action) ?? true) && !except?.includes(action);

export const camelize = (path: string) =>
  path.replace(/(?:^|_|(\/))([a-z\d])/g, (_, slash, letter: string) => (slash ? '::' : '') + letter.toUpperCase());

export const underscore = (name: string) =>
  name
    .replaceAll('::', '/')
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3_$2$4')
    .toLowerCase();

export const singular = (word: string) => word.replace(/ies$/, 'y').replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, '');

export const plural = (word: string) =>
  /[^s]s$/.test(word) ? word : `${word.replace(/(?<![aeiou])y$/, 'ie').replace(/(ss|x|ch|sh)$/, '$1e')}s`;
