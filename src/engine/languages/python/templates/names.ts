// Our own names are one rare letter each, so that they fit in a tag's place and meet none of a template's.
// `ℂ` is never bound, and stands for any key, condition or filter that we don't know.
export const [DATA, UNKNOWN] = ['ℒ', 'ℂ'];
export const [RAW, FILTERED_RAW, ESCAPE, LINK, INCLUDE, MACROS, REQUEST] = ['ℛ', 'ℋ', 'ℰ', 'ℬ', 'ℐ', 'ℳ', 'ℱ'];
export const [ESCAPED, SCRIPT] = ['ℯ', 'ℊ'];

/** What each name is in the model of `<template>`. */
export const MEMBERS = new Map([
  [RAW, 'unescapedOutput'],
  [FILTERED_RAW, 'unescapedFilterOutput'],
  [ESCAPED, 'escapedOutput'],
  [SCRIPT, 'scriptCode'],
  [ESCAPE, 'escape'],
  [LINK, 'linkTarget'],
  [INCLUDE, 'include'],
  [MACROS, 'macros'],
  [REQUEST, 'request'],
]);

const RESERVED = new Set(
  `and as assert async await break class continue def del elif else except exec finally for from global if import in is
  lambda nonlocal not or pass print raise return try while with yield None True False`.split(/\s+/),
);

/** A template's name, as one that Python takes for a variable or a keyword argument. */
export const asVariable = (name: string) => (RESERVED.has(name) ? `${name}_` : name);

export const member = (name: string) =>
  RESERVED.has(name) || /^\d/.test(name) ? `[${JSON.stringify(name)}]` : `.${name}`;
