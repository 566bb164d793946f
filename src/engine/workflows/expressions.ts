/** An expression of GitHub Actions. Names are in lower case, and an index that isn't a name is `*`. */
export type Expression =
  | { type: 'path'; path: string[] }
  | { type: 'literal'; value: string }
  /** Operators are calls too. */
  | { type: 'call'; name: string; args: Expression[] };

const TOKEN = /'(?:[^']|'')*'|[\w-]+|&&|\|\||[=!<>]=|\S/g;
const LEVELS = [['||'], ['&&'], ['==', '!='], ['<', '<=', '>', '>=']];
const MAX_TOKENS = 1000;

/** Lenient, since GitHub refuses to run a workflow with a malformed one. */
export function parseExpression(code: string): Expression {
  const tokens = (code.toLowerCase().match(TOKEN) ?? []).slice(0, MAX_TOKENS);
  let at = 0;
  const take = (token: string) => tokens[at] === token && ++at > 0;

  function binary(level = 0): Expression {
    const operators = LEVELS[level];
    if (!operators) return take('!') ? { type: 'call', name: '!', args: [binary(level)] } : members(primary());
    let left = binary(level + 1);
    while (operators.includes(tokens[at] ?? ''))
      left = { type: 'call', name: tokens[at++] ?? '', args: [left, binary(level + 1)] };
    return left;
  }

  function primary(): Expression {
    const token = tokens[at++] ?? '';
    if (token === '(') {
      const inner = binary();
      take(')');
      return inner;
    }
    if (token.startsWith("'")) return { type: 'literal', value: token.slice(1, -1) };
    if (/^(true|false|null|-?\d.*)$/.test(token)) return { type: 'literal', value: token };
    if (!take('(')) return { type: 'path', path: [token] };
    const args: Expression[] = [];
    while (at < tokens.length && !take(')')) {
      args.push(binary());
      take(',');
    }
    return { type: 'call', name: token, args };
  }

  function members(base: Expression): Expression {
    for (;;) {
      let name: string;
      if (take('.')) name = tokens[at++] ?? '';
      else if (take('[')) {
        const index = binary();
        take(']');
        name = index.type === 'literal' && !/^\d+$/.test(index.value) ? index.value : '*';
      } else return base;
      if (base.type === 'path') base.path.push(name);
      // A record's own numbers hold no text, whatever its other fields do.
      else if (name === 'number' || name === 'id') base = { type: 'literal', value: '0' };
    }
  }

  return binary();
}

/** The paths whose text can be part of the result. A comparison gives only true or false. */
export function pathsInResult(expression: Expression): string[][] {
  if (expression.type !== 'call') return expression.type === 'path' ? [expression.path] : [];
  const { name, args } = expression;
  if (name === '&&') return args.slice(1).flatMap(pathsInResult);
  if (name === 'case') return args.filter((_, at) => at % 2 === 1 || at === args.length - 1).flatMap(pathsInResult);
  return ['||', 'format', 'join', 'tojson', 'fromjson'].includes(name) ? args.flatMap(pathsInResult) : [];
}

/** Each `${{ … }}` in a text. */
export function expansionsIn(text: string): { code: string; start: number; end: number }[] {
  const found = [];
  for (let start = text.indexOf('${{'); start >= 0; ) {
    let end = start + 3;
    for (let isQuoted = false; end < text.length && (isQuoted || !text.startsWith('}}', end)); end++)
      if (text[end] === "'") isQuoted = !isQuoted;
    if (end >= text.length) break;
    found.push({ code: text.slice(start + 3, end).trim(), start, end: end + 2 });
    start = text.indexOf('${{', end);
  }
  return found;
}
