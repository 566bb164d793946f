import { asExpression, endOfExpression, withoutLineComments } from './embedded-code.ts';
import { ESCAPE, LINK, MACROS, member, quote, rawSink, type Script } from './script.ts';

const LINKS = /^(a|area|iframe|script|embed) (href|src)$/;
const MAX_NESTING = 20;

/** What the lines that are indented under a line are. */
type Body = 'markup' | 'text' | 'code' | 'ignored';

class Translator {
  private readonly text: string;
  /** The indentation of each open block's first line. */
  private readonly indents: number[] = [];
  private at = 0;

  constructor(private readonly script: Script) {
    this.text = script.text.replaceAll('\u00a0', ' ');
  }

  translate(): void {
    const { script, indents } = this;
    let outer: { indent: number; body: Body } | undefined;
    for (; this.at < this.text.length; this.at = this.endOfLine() + 1) {
      const indent = this.match(/[ \t]*/y)?.[0].length ?? 0;
      if (this.text.slice(this.at, this.endOfLine()).trim() === '') continue;
      if (outer && indent > outer.indent) {
        if (outer.body === 'text') this.interpolations(this.endOfLine());
        if (outer.body === 'code') script.write(withoutLineComments(this.rest()), this.at);
        continue;
      }
      let closed: string | undefined;
      for (; indent <= (indents.at(-1) ?? -1); indents.pop()) {
        closed = script.blocks.at(-1)?.name;
        script.close();
      }
      const body = this.line(indent, closed === 'if');
      while (indents.length < script.blocks.length) indents.push(indent);
      outer = body === 'markup' ? undefined : { indent, body };
    }
  }

  private endOfLine(): number {
    const end = this.text.indexOf('\n', this.at);
    return end < 0 ? this.text.length : end;
  }

  private rest(end = this.endOfLine()): string {
    return this.text.slice(this.at, end).trimEnd();
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** Reads up to and past the bracket that closes one just read. */
  private bracketed(): string {
    const start = this.at;
    const end = endOfExpression(this.text, start);
    this.at = Math.min(end + 1, this.text.length);
    return withoutLineComments(this.text.slice(start, end));
  }

  private hasChildren(indent: number): boolean {
    const next = /\n(?:[ \t\r]*\n)*([ \t]*)\S/y;
    next.lastIndex = this.endOfLine();
    return (next.exec(this.text)?.[1]?.length ?? 0) > indent;
  }

  private line(indent: number, followsIf: boolean): Body {
    const { script, at: start } = this;
    if (this.match(/\/\/|:[\w-]|doctype\b/y)) return 'ignored';
    if (this.match(/-/y)) {
      const code = withoutLineComments(this.rest());
      if (this.rest() === '') return 'code';
      script.write(` ${code}`, start);
      if (this.hasChildren(indent)) script.open('code', '{', this.endOfLine() + 1);
      return 'markup';
    }
    if (this.match(/(?:(?:block\s+)?(?:append|prepend)|block|case|while|yield)(?![\w-])/y)) return 'markup';
    if (this.match(/(?:when\s(?:"[^"\n]*"|'[^'\n]*'|[^:\n])*|default)(?::[ \t]*|(?=\s|$))/y)) return this.markup();

    const [, branch = '', test] = this.match(/(else\b[ \t]*)?(if|unless)(?![\w-])|else(?![\w-])/y) ?? [];
    if (this.at > start) {
      const condition = test ? `if(${test === 'if' ? '' : '!'}(${asExpression(this.rest())}))` : '';
      script.open(test ? 'if' : 'else', `${followsIf && (branch || !test) ? 'else ' : ';'}${condition}{`, start);
      return 'markup';
    }
    const item = this.match(/(?:each|for) +([\w$]+|\[[^\]\n]*\])(?: *, *[\w$]+)? +(?:in|of) /y)?.[1];
    if (item) {
      script.loop(item, asExpression(this.rest()), start);
      return 'markup';
    }
    const [, mixin, bracket] = this.match(/mixin +([\w-]+) *(\()?/y) ?? [];
    if (mixin) script.open('mixin', `;${MACROS}${member(mixin)}=function(${bracket ? this.bracketed() : ''}){`, start);
    else if (this.match(/(?:include|extends?) +/y)) script.include(quote(this.rest()), start);
    else return this.markup();
    return 'markup';
  }

  /** A tag or a mixin's call, with whatever follows it as far as `end`. */
  private markup(end?: number, depth = 0): Body {
    const { script, at: start } = this;
    // A tag is a statement, and may be all that an `if` on the line above governs.
    script.write(';', start - 1);
    const [, mixin, bracket] = this.match(/\+ *([\w-]+)( *\((?!\s*[\w-]+ *=))?/y) ?? [];
    if (mixin) script.call(MACROS + member(mixin), bracket ? this.bracketed() : '', start);
    const tag = this.match(/\w(?:[\w:-]*\w)?/y)?.[0] ?? '';
    if (this.at === start && this.match(/#\{/y)) this.bracketed();
    for (;;) {
      if (this.at > start && this.match(/\(/y)) this.attributes(tag);
      else if (this.match(/&attributes\(/y)) this.bracketed();
      else if (!this.match(/[.#][\w-]+/y)) break;
    }
    if (depth < MAX_NESTING && this.match(/: +/y)) return this.markup(end, depth + 1);
    if (this.match(/\.(?=[ \t\r]*(\n|$))/y)) return 'text';

    const offset = this.at;
    const mark = this.match(/!?=/y)?.[0];
    const code = asExpression(this.rest(end));
    if (mark) script.call(mark === '=' ? ESCAPE : rawSink(code), code, offset);
    else this.interpolations(end ?? this.endOfLine(), depth);
    return 'markup';
  }

  private attributes(tag: string): void {
    const { text, script } = this;
    const end = endOfExpression(text, this.at);
    while (this.at < end) {
      const [, name = '', mark] = this.match(/[\s,]*("[^"]*"|'[^']*'|[^\s,!=)]*)\s*(?:(!?=)\s*)?/y) ?? [];
      const start = this.at;
      if (mark) this.at = endOfExpression(text, start, (at) => endsValue(text, at));
      else if (!name) this.at++;
      const code = withoutLineComments(text.slice(start, this.at));
      if (mark === '!=') script.call(rawSink(code), code, start);
      else if (mark && LINKS.test(`${tag} ${name}`)) script.call(LINK, code, start);
    }
    this.at = Math.min(end + 1, text.length);
  }

  private interpolations(end: number, depth = 0): void {
    const offset = this.at;
    const line = this.text.slice(offset, end);
    const opening = /(?<!\\)(?:[!#]\{|#\[)/g;
    for (let found = opening.exec(line); found; found = opening.exec(line)) {
      const [start, stop] = [opening.lastIndex, endOfExpression(line, opening.lastIndex)];
      if (stop === line.length) break;
      const code = asExpression(line.slice(start, stop));
      if (found[0] === '!{') this.script.call(rawSink(code), code, offset + found.index);
      else if (found[0] === '#{') this.script.escaped(code, offset + found.index);
      else if (depth < MAX_NESTING) {
        this.at = offset + start;
        this.markup(offset + stop, depth + 1);
      }
      opening.lastIndex = stop;
    }
    this.at = Math.max(this.at, end);
  }
}

/** An attribute's value ends at a comma, or at a space with no operator on either side. */
function endsValue(text: string, at: number): boolean {
  if (text[at] === ',') return true;
  if (!/\s/.test(text[at] as string) || !/[\w$"'`)\]}]/.test(text[at - 1] as string)) return false;
  const following = /\s+(?:[\w$"'@#]|:[a-z][\w-]*!?=)/y;
  following.lastIndex = at;
  const isKeyword = /\b(new|typeof|in|instanceof)$/.test(text.slice(Math.max(0, at - 11), at));
  return following.test(text) && !isKeyword && !/^\s+(in|instanceof)\s/.test(text.slice(at, at + 14));
}

export function translatePug(script: Script): void {
  new Translator(script).translate();
}
