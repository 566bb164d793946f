import { blank } from '../../util.ts';
import { endOfExpression } from '../templates/embedded-code.ts';
import { ANY, assemble, LINK, later, type Piece, RAW, SINKS, splitScripts } from './scripts.ts';

const TAG = /\{@html\s|\{@const\s|\{#each\s|(?<=<a\s[^<>]{0,300})\bhref="?\{/g;
/** A rune gives the value that it is given, and `$page` is the store's value. */
const TRANSPARENT = /\$(state(\.raw)?|derived)(?=\()|\$(?=page\b)/g;

function translateTag(tag: string, code: string): string {
  if (tag.startsWith('{@html')) return later(`${RAW}(${code})`);
  if (tag.startsWith('href')) return later(`${LINK}(${code})`);
  const each = /^([\s\S]*?)\sas\s+([\w$]+)\s*(?:[,(]|$)/.exec(code);
  const [, name, value] =
    /^\s*([\w$]+)\s*=([\s\S]*)/.exec(
      tag.startsWith('{#each') ? (each ? `${each[2]}=(${each[1]})[${ANY}]` : '') : code,
    ) ?? [];
  return name ? `var ${name};${later(`${name}=${value}`)}` : '';
}

export function translateSvelte(text: string): string {
  const { scripts, markup } = splitScripts(text.replace(TRANSPARENT, blank));
  // `$: name = value` declares the name, and runs again whenever the value changes.
  const pieces = scripts.map(
    ([offset, code]): Piece => [offset, code.replace(/^([ \t]*)\$:(?=\s*[\w$]+\s*=[^=])/gm, '$1var')],
  );
  let done = 0;
  for (const { 0: tag, index } of markup.matchAll(TAG)) {
    if (index < done) continue;
    done = endOfExpression(markup, index + tag.length);
    pieces.push([index, translateTag(tag, markup.slice(index + tag.length, done))]);
  }
  return assemble(text, pieces) + SINKS;
}
