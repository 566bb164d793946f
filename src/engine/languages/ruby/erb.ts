import { blank } from '../../util.ts';

/** Printing is written as assigning one of these, which fits in the tag's place and leaves a block with its call. */
export const [ESCAPED, RAW] = ['$e', '$r'];

const TAG = /<%(?!%)(==|[=#-]?)([\s\S]*?)([-]?%>|$)/g;
const STRING_OR_COMMENT = /"(?:#\{[^}\n]*\}|\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<=^|\s)#(?!\{).*/g;

/** The Ruby in a template, with everything at the offset that it had. */
export function translateErb(text: string): string {
  let ruby = '';
  for (const { 1: mode = '', 2: written = '', 3: end = '', index } of text.matchAll(TAG)) {
    // A comment would swallow the tags after it on its line.
    const code =
      mode === '#' ? '' : written.replace(STRING_OR_COMMENT, (part) => (part[0] === '#' ? blank(part) : part));
    if (code.trim() === '') continue;
    const start = mode.startsWith('=') ? `${mode === '=' ? ESCAPED : RAW}=` : '';
    ruby += blank(text.slice(ruby.length, index)) + start.padEnd(2 + mode.length) + code + ';'.padEnd(end.length);
  }
  return ruby + blank(text.slice(ruby.length));
}
