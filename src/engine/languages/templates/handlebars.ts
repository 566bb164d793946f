import { DATA, INCLUDE, isVariable, MACROS, member, quote, rawSink, type Script } from './script.ts';

const TOKEN = /"(?:\\.|[^"\\])*"?|'(?:\\.|[^'\\])*'?|[()=]|(?:\[[^[\]]*\]|[^\s()="'])+/g;
/** Blocks in which names mean what they do outside. */
const SAME_CONTEXT = new Set(['if', 'unless']);
const MAX_TOKENS = 5000;
const MAX_NESTING = 20;

interface Arguments {
  values: string[];
  /** Each `name=value`, as an object's fields. */
  fields: string[];
}

/** Handlebars, and Mustache, which is nearly a part of it. */
class Translator {
  /** For each open block, the variable that holds its context, and whether names may also be an outer one's. */
  private readonly contexts: { variable: string; seesOuter: boolean }[] = [];

  constructor(private readonly script: Script) {}

  tag(content: string, offset: number): void {
    const { script } = this;
    const [start = '', mark = ''] = /^~?\s*(#>|#\*|[{&#^/>*$<]?)/.exec(content) ?? [];
    const [body = '', declared = ''] = content
      .slice(start.length)
      .replace(/[~}]{1,2}$/, '')
      .split(/\bas\s+\|/);
    const tokens = body.match(TOKEN) ?? [];
    if (tokens.length > MAX_TOKENS) throw new RangeError('A tag holds too much.');
    if (mark.endsWith('>')) this.partial(tokens, offset);
    if (mark === '/') this.close();
    else if (mark === '#') this.open(tokens, declared.match(/[^\s|]+/g) ?? [], offset);
    else if (mark === '{' || mark === '&') {
      const code = this.expression(tokens);
      script.call(rawSink(code), code, offset);
    } else if (/^(#.|[$<])$/.test(mark) || (mark === '^' && tokens.length > 0)) this.enter('{', offset);
    else if (mark === '' && tokens[0] !== 'else') script.escaped(this.expression(tokens), offset);
  }

  private open([name = '', ...rest]: string[], declared: string[], offset: number): void {
    const isSection = rest.length === 0;
    if (SAME_CONTEXT.has(name) || (!isSection && name !== 'each' && name !== 'with')) {
      this.enter('{', offset);
      return;
    }
    const subject = isSection ? this.path(name) : (this.arguments(rest).values[0] ?? 'null');
    const variable = `ℂ${this.contexts.length}`;
    // A section repeats for a list, and runs once for anything else.
    const item = name === 'with' ? subject : `${subject}[ℂ]${isSection ? `||${subject}` : ''}`;
    const aliases = declared.slice(0, 1).filter(isVariable);
    const names = aliases.map((alias) => `const ${alias}=${variable};`).join('');
    this.enter(`;{const ${variable}=${item};${names}`, offset, { variable, seesOuter: isSection }, aliases);
  }

  private enter(head: string, offset: number, context = this.context(0), aliases: string[] = []): void {
    this.contexts.push(context);
    this.script.open('', head, offset, aliases);
  }

  private close(): void {
    this.contexts.pop();
    this.script.close();
  }

  private context(outwards: number) {
    return [...new Set(this.contexts)].filter(({ variable }) => variable !== DATA).at(-1 - outwards) ?? ROOT;
  }

  private partial([name = '', ...rest]: string[], offset: number): void {
    if (name === '(') return;
    const { values, fields } = this.arguments(rest);
    const view = quote(name.replace(/^["'[]|["'\]]$/g, ''));
    this.script.call(INCLUDE, `${values[0] ?? this.context(0).variable},${view},{${fields.join()}}`, offset);
  }

  private expression(tokens: string[], depth = 0): string {
    const [name = 'null'] = tokens;
    const { values, fields } = this.arguments(tokens, depth);
    const [first = 'null', subject = 'null', key = 'null'] = values;
    if (values.length + fields.length <= 1) return first;
    if (name === 'lookup') return `(${subject})[${key}]`;
    return `${MACROS}${member(name)}(${[...values.slice(1), `{${fields.join()}}`].join()})`;
  }

  /** Takes tokens off the list, up to the bracket that ends them. */
  private arguments(tokens: string[], depth = 0): Arguments {
    const found: Arguments = { values: [], fields: [] };
    let key: string | undefined;
    for (let token = tokens.shift(); token !== undefined && token !== ')'; token = tokens.shift()) {
      if (token === '=') continue;
      if (tokens[0] === '=') {
        key = token;
        continue;
      }
      const value = token === '(' && depth < MAX_NESTING ? this.expression(tokens, depth + 1) : this.path(token);
      if (key === undefined) found.values.push(value);
      else found.fields.push(`${quote(key)}:${value}`);
      key = undefined;
    }
    return found;
  }

  private path(token: string): string {
    if (/^(["'(]|-?\d+$|(true|false|null|undefined)$|@(?!root))/.test(token)) return 'null';
    const outwards = token.split('../').length - 1;
    const steps = (token.match(/\[[^[\]]*\]|[^./]+/g) ?? []).map((step) => step.replace(/^\[|\]$/g, ''));
    const [first = '', ...rest] = steps;
    const isBare = first !== 'this' && !token.startsWith('.');
    if (first === '@root') return DATA + rest.map(member).join('');
    if (isBare && this.script.blocks.some(({ variables }) => variables.includes(first)))
      return first + rest.map(member).join('');

    const fields = (first === 'this' ? rest : steps).map(member).join('');
    const { variable, seesOuter } = this.context(outwards);
    return isBare && seesOuter ? `(${variable}${fields}||${DATA}${fields})` : variable + fields;
  }
}

const ROOT = { variable: DATA, seesOuter: false };

export function translateHandlebars(script: Script): void {
  const { text } = script;
  const translator = new Translator(script);
  for (let start = text.indexOf('{{'); start >= 0; ) {
    const opening = text.slice(start + 2, start + 6);
    // A raw block's content is text, as far as its closing tag.
    const closing = /^~?!--/.test(opening) ? /--~?\}\}/g : opening.startsWith('{{') ? /\{\{\{\{\//g : /\}\}/g;
    closing.lastIndex = start + 2;
    const end = closing.exec(text)?.index;
    if (end === undefined) return;
    const isEscaped = text[start - 1] === '\\' && text[start - 2] !== '\\';
    if (!isEscaped && !/^(~?!|\{\{|=)/.test(opening)) translator.tag(text.slice(start + 2, end), start);
    start = text.indexOf('{{', closing.lastIndex);
  }
}
