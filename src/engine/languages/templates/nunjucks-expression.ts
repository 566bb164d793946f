import { DATA, ESCAPE, isVariable, MACROS, member, quote, rawSink } from './script.ts';

const TOKEN = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|[\p{L}\w$]+|[=!<>]=+|\S/gsu;
const CLOSERS = new Set([')', ']', '}', ',', ':', '=']);
const ESCAPING = /^(e|escape|forceescape|urlencode|urlize|striptags)$/;
const COUNTING = /^(int|float|length|round|abs|sum|wordcount)$/;
const KEEPING =
  /^(batch|capitalize|center|d|default|indent|list|lower|nl2br|rejectattr|replace|reverse|selectattr|slice|sort|string|title|trim|truncate|upper)$/;
const MAX_NESTING = 40;

/** Turns any text into a JavaScript expression that, if the text is Nunjucks, moves the same values. */
export class ExpressionReader {
  private readonly tokens: string[];
  private at = 0;
  private depth = 0;

  /** `namespaces` are the names that macros were imported under. */
  constructor(
    text: string,
    private readonly namespaces: Set<string>,
  ) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  expression(): string {
    if (this.depth > MAX_NESTING) return 'null';
    this.depth++;
    let code = this.operand();
    while (this.peek() !== undefined && !CLOSERS.has(this.peek() as string)) {
      const operator = this.next();
      const right = this.operand();
      if (operator === '~' || operator === '+') code = `${code}+${right}`;
      else if (operator === 'or' || operator === 'else') code = `${code}||${right}`;
      else if (operator === 'and') code = right;
      else if (operator === 'if') this.skipCondition();
      else code = 'null';
    }
    this.depth--;
    return code;
  }

  private peek(): string | undefined {
    return this.tokens[this.at];
  }

  private next(): string {
    return this.tokens[this.at++] ?? '';
  }

  private take(token: string): boolean {
    if (this.peek() !== token) return false;
    this.at++;
    return true;
  }

  private skipCondition(): void {
    while (this.peek() !== undefined && this.peek() !== 'else' && !CLOSERS.has(this.peek() as string)) {
      this.next();
      this.operand();
    }
  }

  /** The items up to a closing bracket. Those with a name, as in `a: b` or `a=b`, have it first. */
  private items(): [name: string | undefined, value: string][] {
    const items: [string | undefined, string][] = [];
    while (this.peek() !== undefined && !this.take(')') && !this.take(']') && !this.take('}')) {
      const isNamed = [':', '='].includes(this.tokens[this.at + 1] ?? '');
      const name = isNamed ? this.next().replace(/^["']|["']$/g, '') : undefined;
      if (isNamed) this.next();
      const start = this.at;
      items.push([name, this.expression()]);
      if (!this.take(',') && this.at === start) this.next();
    }
    return items;
  }

  private values(): string[] {
    return this.items().map(([, value]) => value);
  }

  private operand(): string {
    let code = this.primary();
    for (;;) {
      if (this.take('.')) code += member(this.next());
      else if (this.take('[')) code += `[${this.values()[0] ?? 0}]`;
      else if (this.take('(')) code += `(${this.values().join()})`;
      else if (this.take('|')) code = this.filter(code, this.next());
      else return code;
    }
  }

  private filter(code: string, name: string): string {
    const values = this.take('(') ? this.values() : [];
    if (name === 'safe') return `${rawSink(code)}(${code})`;
    if (ESCAPING.test(name)) return name === 'urlencode' ? `encodeURIComponent(${code})` : `${ESCAPE}(${code})`;
    if (COUNTING.test(name)) return `Number(${code})`;
    if (name === 'dump') return `JSON.stringify(${code})`;
    if (name === 'join') return `${code}.join()`;
    if (/^(first|last|random)$/.test(name)) return `${code}[ℂ]`;
    return KEEPING.test(name) ? code : `${MACROS}${member(name)}(${[code, ...values].join()})`;
  }

  private primary(): string {
    if (this.peek() === undefined || CLOSERS.has(this.peek() as string)) return 'null';
    const token = this.next();
    if (token === '(') return `(${this.values().join() || 'null'})`;
    if (token === '[') return `[${this.values().join()}]`;
    if (token === '{') return `({${this.items().map(([name, value]) => `${quote(name ?? '')}:${value}`)}})`;
    if (/^["']./s.test(token)) return quote(token.slice(1, -1));
    if (/^\d{1,9}$/.test(token)) return `(${Number(token)})`;
    if (token === 'not' || !/^[\p{L}_$]/u.test(token)) return 'null';
    if (this.namespaces.has(token)) return MACROS;
    if (this.peek() === '(') return MACROS + member(token);
    return isVariable(token) ? token : DATA + member(token);
  }
}
