import { asExpression, withoutLineComments } from './embedded-code.ts';
import { DATA, INCLUDE, quote, rawSink, type Script } from './script.ts';

/** Each tag's offset and what it holds. `<%%` is text. */
function* tags(text: string): Generator<[offset: number, content: string]> {
  for (let start = text.indexOf('<%'); start >= 0; ) {
    const isText = text[start + 2] === '%';
    const end = isText ? start : text.indexOf('%>', start + 2);
    if (end < 0) return;
    if (!isText) yield [start, text.slice(start + 2, end)];
    start = text.indexOf('<%', end + 2);
  }
}

function translateTag(script: Script, offset: number, mode: string, content: string): void {
  const code = content.replace(/(?<![\w$.])(include|layout)\(/g, (call) => `${INCLUDE}(${DATA},`.padEnd(call.length));
  // The first two versions of EJS name a file with no quotes.
  const bareInclude = /^\s*include\s+([^\s(]\S*)\s*$/.exec(code)?.[1];
  if (bareInclude) script.include(quote(bareInclude), offset);
  else if (mode === 'raw') script.call(rawSink(code), ` ${asExpression(code)}`, offset);
  else if (mode === 'escaped') script.escaped(` ${asExpression(code)}`, offset);
  else script.write(`; ${withoutLineComments(code)}`, offset);
}

export function translateEjs(script: Script): void {
  for (const [offset, content] of tags(script.text)) {
    const mode = { '-': 'raw', '=': 'escaped', '#': 'comment' }[content[0] as string] ?? 'code';
    if (mode !== 'comment') translateTag(script, offset, mode, content.replace(/^[-=_]|[-_]$/g, ''));
  }
}

export function translateEta(script: Script): void {
  script.write(`const it=${DATA};`);
  for (const [offset, content] of tags(script.text)) {
    const [start = '', mark] = /^[-_]?(?:\s*([~=]))?/.exec(content) ?? [];
    const mode = mark === '~' ? 'raw' : mark ? 'escaped' : 'code';
    translateTag(script, offset, mode, content.slice(start.length).replace(/[-_]$/, ''));
  }
}
