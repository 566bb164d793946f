import { asVariable, DATA, ESCAPE, FILTERED_RAW, MACROS, member, RAW, REQUEST, UNKNOWN } from './names.ts';

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|[=!<>]=|\S/gs;
const NAME = /^[A-Za-z_]\w*$/;
const OPERATOR = /^([-+~%*/<>]|[=!<>]=|or|and|if|else|in|is|not)$/;
const KEEPS_TEXT = /^([+~%]|or|and|else)$/;
const HARMLESS = '(0)';

const words = (text: string) => new Set(text.trim().split(/\s+/));
const ESCAPING_FILTERS = words('e escape forceescape force_escape escapejs');
const HARMLESS_FILTERS = words(`
  int float length count round abs sum wordcount date time timesince timeuntil floatformat filesizeformat pluralize yesno
  slugify urlencode tojson json_script`);
const PLAIN_FILTERS = words(`
  lower upper title capitalize capfirst trim string truncate truncatechars truncatewords striptags replace cut center
  indent wordwrap default d default_if_none slice list sort reverse unique dictsort addslashes linebreaks linebreaksbr`);
const ELEMENT_FILTERS = words('first last random join');

/** What the names in an expression stand for. */
export interface Names {
  variables: Set<string>;
  /** Names under which macros were imported or defined. */
  macros: Set<string>;
}

/** Rewrites a template's expression as Python. Whatever the text, the result parses. */
export class ExpressionReader {
  private readonly tokens: string[];
  private at = 0;

  constructor(
    text: string,
    private readonly names: Names,
  ) {
    this.tokens = text.match(TOKEN) ?? [];
  }

  /** A condition says nothing of the text, and a comparison or a sum of numbers gives none. */
  expression(): string {
    const choices = [this.term()];
    while (OPERATOR.test(this.peek())) {
      const operator = this.next();
      if (operator === 'if') {
        do this.term();
        while (OPERATOR.test(this.peek()) && this.peek() !== 'else' && this.next());
      } else if (!KEEPS_TEXT.test(operator)) {
        this.term();
        choices.splice(-1, 1, HARMLESS);
      } else choices.push(/\w/.test(operator) ? this.term() : `${choices.pop()}+${this.term()}`);
    }
    return choices.length > 1 ? `(${choices.join(` if ${UNKNOWN} else `)})` : (choices[0] ?? HARMLESS);
  }

  /** Each `name=value` in the rest of the text. */
  assignments(): [name: string, code: string][] {
    const found: [string, string][] = [];
    while (this.peek()) {
      const name = this.next();
      if (NAME.test(name) && this.take('=')) found.push([name, this.expression()]);
    }
    return found;
  }

  private peek(): string {
    return this.tokens[this.at] ?? '';
  }

  private next(): string {
    return this.tokens[this.at++] ?? '';
  }

  private take(token: string): boolean {
    if (this.peek() !== token) return false;
    this.at++;
    return true;
  }

  /** The items up to a closing bracket, each with its keyword or its key. */
  private items(close: string): { key?: string; code: string }[] {
    const items: { key?: string; code: string }[] = [];
    while (this.peek() && !this.take(close)) {
      const [first, after] = [this.peek(), this.tokens[this.at + 1]];
      const key = after === '=' || (after === ':' && close === '}') ? first.replace(/\W/g, '') : undefined;
      if (key !== undefined) this.at += 2;
      const start = this.at;
      items.push({ key, code: this.expression() });
      if (!this.take(',') && this.at === start && this.peek() !== close) this.at++;
    }
    return items;
  }

  private arguments(): string {
    const items = this.items(')');
    const named = items
      .filter(({ key }) => key && NAME.test(key))
      .map(({ key = '', code }) => `${asVariable(key)}=${code}`);
    return `(${[...items.filter(({ key }) => key === undefined).map(({ code }) => code), ...named].join()})`;
  }

  private name(name: string): string {
    if (this.names.variables.has(name)) return asVariable(name);
    if (this.names.macros.has(name)) return this.peek() === '(' ? MACROS + member(name) : MACROS;
    return name === 'request' ? REQUEST : DATA + member(name);
  }

  private primary(): string {
    while (/^(not|[-+*/])$/.test(this.peek())) this.at++;
    if (/^[,)\]}|]?$/.test(this.peek())) return HARMLESS;
    const token = this.next();
    if (token === '(' || token === '[') {
      const codes = this.items(token === '(' ? ')' : ']').map(({ code }) => code);
      return token === '(' && codes.length === 1 ? `(${codes[0]})` : `[${codes.join()}]`;
    }
    if (token === '{')
      return `{${this.items('}')
        .map(({ key = '', code }) => `"${key}":${code}`)
        .join()}}`;
    if (/^["']./s.test(token)) return JSON.stringify(token.slice(1, -1));
    return NAME.test(token) ? this.name(token) : HARMLESS;
  }

  private term(): string {
    let code = this.primary();
    for (let isFiltered = false; ; ) {
      if (this.take('.')) {
        const name = /^\w+$/.test(this.peek()) ? this.next() : UNKNOWN;
        // Django calls a method without brackets.
        code +=
          member(name) + (/^(items|values|keys|strip|lower|upper)$/.test(name) && this.peek() !== '(' ? '()' : '');
      } else if (this.take('[')) code += `[${this.items(']')[0]?.code ?? UNKNOWN}]`;
      else if (this.take('(')) code += this.arguments();
      else if (this.take('|')) [code, isFiltered] = this.filter(code, isFiltered);
      else return code;
    }
  }

  /** Also says whether the value has been through a filter that we don't know, which may have cleaned it. */
  private filter(code: string, isFiltered: boolean): [string, boolean] {
    const name = this.next();
    const given = this.take('(') ? this.items(')').map((item) => item.code) : [];
    if (this.take(':')) {
      given.push(this.primary());
      while (this.take('.')) this.at++;
    }
    if (name === 'safe' || name === 'safeseq') return [`${isFiltered ? FILTERED_RAW : RAW}(${code})`, false];
    if (ESCAPING_FILTERS.has(name)) return [`${ESCAPE}(${code})`, false];
    if (HARMLESS_FILTERS.has(name)) return [HARMLESS, false];
    if (ELEMENT_FILTERS.has(name)) return [`${code}[${UNKNOWN}]`, isFiltered];
    if (name === 'format') return [`(${[code, ...given].join('+')})`, isFiltered];
    return PLAIN_FILTERS.has(name) ? [code, isFiltered] : [`${UNKNOWN}(${code})`, true];
  }
}
