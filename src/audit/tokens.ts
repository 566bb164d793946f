import jsTokens from 'js-tokens';

export interface Token {
  kind: 'comment' | 'space' | 'string' | 'code';
  text: string;
}

const TEMPLATE_FILE = /\.(ejs|eta|hbs|handlebars|mustache|njk|nunjucks|twig|liquid|html?|pug|jade|tpl|dust)$/i;
const TEMPLATE_COMMENT = /(<!--.*?-->|<%#.*?%>|<%\s*\/\*.*?\*\/\s*%>|\{\{!.*?\}\}|\{#.*?#\}|^[ \t]*\/\/.*)/m;

function templateTokens(text: string): Token[] {
  return text.split(TEMPLATE_COMMENT).flatMap((part, index): Token[] => {
    if (index % 2 === 1) return [{ kind: 'comment', text: part }];
    return part.split(/(\s+)/).map((word) => ({ kind: word.trim() === '' ? 'space' : 'code', text: word }));
  });
}

function kindOf(type: string, text: string): Token['kind'] {
  if (type.endsWith('Comment')) return 'comment';
  if (type === 'StringLiteral' || type === 'JSXString') return 'string';
  return text.trim() === '' ? 'space' : 'code';
}

/** Blanks what the tokeniser would take for an unclosed tag: `<T,>`, `<T extends`, `<T>`, and `<Tag<Type>`. */
function withoutTypeParameters(text: string): string {
  const closed = new Set(text.match(/(?<=<\/)[\w.]+/g));
  return text
    .replace(/(?<=<[A-Z][\w.]*)<[^<>\n]*>/g, (typeArguments) => ' '.repeat(typeArguments.length))
    .replace(/<(?=\s*([A-Z]\w*)\s*(?:[,>]|extends\s))/g, (bracket, name) => (closed.has(name) ? bracket : '^'));
}

/** Splits code so that a comment can be told from a string, a pattern or markup that only looks like one. */
export function tokenise(path: string, text: string): Token[] {
  if (TEMPLATE_FILE.test(path)) return templateTokens(text);
  // In plain TypeScript, `<T>` starts a cast.
  const tokens = /\.[cm]?ts$/i.test(path) ? jsTokens(text) : jsTokens(withoutTypeParameters(text), { jsx: true });
  let end = 0;
  return [...tokens].map(({ type, value }) => {
    end += value.length;
    return { kind: kindOf(type, value), text: text.slice(end - value.length, end) };
  });
}

const HASH_COMMENT_FILE =
  /(^|\/)(\.env[\w.-]*|\.npmrc|Dockerfile[\w.-]*)$|requirements[\w./-]*\.txt$|\.(py|rb|sh|bash|env|ya?ml|toml|ini|cfg|conf|properties|tf|tfvars)$/i;
const HASH_TOKEN = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|#.*|\s+|[^\s"']+|["']/g;

/** As `tokenise`, which fingerprints depend on, but it also knows the files whose comments start with `#`. */
export function tokeniseForComments(path: string, text: string): Token[] {
  if (/\.xml$/i.test(path)) return templateTokens(text);
  if (!HASH_COMMENT_FILE.test(path)) return tokenise(path, text);
  return (text.match(HASH_TOKEN) ?? []).map((word) => ({
    kind: word.startsWith('#') ? 'comment' : word.trim() === '' ? 'space' : 'code',
    text: word,
  }));
}
