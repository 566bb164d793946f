import { withoutLineComments } from '../../templates/embedded-code.ts';
import { attributeOf, translateMatches } from './lines.ts';

// A page becomes statements in which `request` holds its data as attributes, and `out` writes without escaping.

const JSP_PART =
  /<%--.*?(?:--%>|$)|<%([@!=]?)(.*?)(?:%>|$)|<(\w+:\w+)(?:"[^"]*"|'[^']*'|[^<>"'])*>|(?<!\\)\$\{[^{}]*\}/gs;
const THYMELEAF_PART = /<!--.*?(?:-->|$)|\b(?:data-th-|th:)(utext|each|with)\s*=\s*"([^"]*)"|\[\((\$\{[^{}]*\})\)\]/gs;
const REQUEST_PARTS: Record<string, string> = { param: 'getParameter', header: 'getHeader' };

const quoted = (name: string) => JSON.stringify(name);

function read(path: string): string {
  const [first = '', ...fields] = path.replace(/^requestScope\./, '').split('.');
  if (Object.hasOwn(REQUEST_PARTS, first)) return `request.${REQUEST_PARTS[first]}(${quoted(fields[0] ?? '')})`;
  return fields.reduce(
    (code, field) => `((Map) ${code}).get(${quoted(field)})`,
    `request.getAttribute(${quoted(first)})`,
  );
}

/** The values that a text's expressions may give. One that calls a function, which may escape, gives none. */
function valuesIn(text: string): string[] {
  return [...text.matchAll(/\$\{([^{}]*)\}/g)].flatMap(([, written = '']) => {
    const expression = written
      .replace(/\[\s*['"](\w+)['"]\s*\]/g, '.$1')
      .replace(/\.get([A-Z])(\w*)\(\)/g, (_, initial, rest) => `.${initial.toLowerCase()}${rest}`)
      .replace(/'[^']*'|"[^"]*"|\?(?=\.)/g, '');
    const results = expression.replace(/^[^?]*\?(?!:)/, '');
    if (/[(=<>]|\b(empty|eq|ne|gt|lt)\b/.test(results)) return [];
    return (results.match(/[A-Za-z_][\w.]*/g) ?? []).map(read);
  });
}

const print = (text: string) =>
  valuesIn(text)
    .map((value) => `out.print(${value});`)
    .join(' ');

function bind(name: string | undefined, text: string | undefined, suffix = ''): string {
  const [value] = valuesIn(text ?? '');
  return name && value ? `request.setAttribute(${quoted(name)}, ${value}${suffix});` : '';
}

/** A tag library's tags escape or don't write, apart from these. */
function translateTag(name: string, tag: string): string {
  const value = attributeOf(tag, 'value');
  if (name === 'c:out') return attributeOf(tag, 'escapeXml') === 'false' ? print(value ?? '') : '';
  if (name === 'c:forEach') return bind(attributeOf(tag, 'var'), attributeOf(tag, 'items'), '[index]');
  return name === 'c:set' ? bind(attributeOf(tag, 'var'), value) : '';
}

function translateImports(directive: string): string {
  const names = (attributeOf(directive, 'import') ?? '').match(/[\w.*]+/g) ?? [];
  return names.map((name) => `import ${name};`).join(' ');
}

export function translateJsp(text: string): string {
  return translateMatches(text, JSP_PART, ([whole, kind, written, tag]) => {
    if (tag) return translateTag(tag, whole);
    if (written === undefined) return whole.startsWith('$') ? print(whole) : '';
    if (kind === '@') return translateImports(written);
    const code = withoutLineComments(written);
    return kind === '=' ? `out.print(${code});` : kind === '!' ? `class Declarations {${code}}` : code;
  });
}

export function translateThymeleaf(text: string): string {
  return translateMatches(text, THYMELEAF_PART, ([, attribute, value = '', inlined = '']) => {
    if (attribute === 'each' || attribute === 'with')
      return bind(/\w+/.exec(value)?.[0], value, attribute === 'each' ? '[index]' : '');
    return value.trim().startsWith('#{') ? '' : print(value + inlined);
  });
}
