import { blank } from '../../util.ts';

const UNREADABLE = new RegExp(
  [
    // An annotation on variable arguments, and the import of a module.
    /@[\w.]+(?=\s*\.\.\.)/,
    /^import\s+module\s+[\w.]+\s*;/,
    // A pattern's modifier, and the outer class of a record in a pattern.
    /\b(?:case|instanceof)\s+(final\s|(?:\w+\.)+(?=[A-Z]\w*\())/,
    /[(,]\s*((?:[A-Z]\w*\.)+)(?=[A-Z]\w*\(\s*(?!new\b)\w+\s+\w+\s*[,)])/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);
/** A constructor may run statements before it calls another. */
const LATE_CONSTRUCTOR = /([;}]\s{0,200})(?:super|this)(?=\()/g;

/** Rewrites the valid Java that the grammar can't parse. */
export function mend(text: string): string {
  return text
    .replace(UNREADABLE, (whole, first, second) => {
      const part = first ?? second ?? whole;
      return whole.slice(0, -part.length) + blank(part);
    })
    .replace(LATE_CONSTRUCTOR, (whole, before) => before + whole.slice(before.length).toUpperCase());
}
