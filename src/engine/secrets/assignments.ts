import type { TextKind } from './secret.ts';

/** A value that is written out, and the name that it is given to. */
export interface Assignment {
  name: string;
  nameStart: number;
  start: number;
  value: string;
  /** `paired` is a pair of arguments, which may be only two names. */
  form: 'quoted' | 'bare' | 'compared' | 'paired';
}

const NAME_END = /(?:pass|pwd|secret|token|key|credential|authorization)[\w-]{0,40}/gi;
const NAME_CHARACTER = /[\w.-]/;
const LONGEST_NAME = 80;
const LONGEST_NESTING = 250;
const LONGEST_VALUE = 4000;

const QUOTED = String.raw`(?:[bru@]|Buffer\.from\(|\(\s*)?(?:"""(?<a>[^"]*)"""|"(?<b>(?:[^"\\\n]|\\.)*)"|'(?<c>(?:[^'\\\n]|\\.|'')*)'|\x60(?<d>[^\x60\n]*)\x60)`;
const BARE = String.raw`(?<a>[^\s"'\x60#&*!|>{[<](?:\S{200,}|[^\n]{0,200}?))(?=[ \t]+#|[ \t]*(?:\n|$))`;
const CLOSE = String.raw`(?:\\?["'\x60])?[\])]?[^\S\n]*`;
const TYPE = String.raw`(?::[ \t]*[\w&.[\]| ]{1,30}|string[ \t]*)?`;
const after = (pattern: string) => new RegExp(`^(?:${pattern})`, 'd');

interface Syntax {
  /** Matches from the name's end. */
  pattern: RegExp;
  form: Assignment['form'];
  /** What the line must hold before the name. */
  before?: RegExp;
  outsideCode?: boolean;
}

const syntaxes: Syntax[] = [
  // name = "value", and a lookup's fallback: NAME || "value"
  { form: 'quoted', pattern: after(String.raw`${CLOSE}(?:${TYPE}=|:=?|=>|(?:\|\||\?\?)=?|\?:|or\b)\s*${QUOTED}`) },
  { form: 'compared', pattern: after(String.raw`${CLOSE}(?:[=!]==?|\.equals)\s*${QUOTED}`) },
  // getenv("NAME", "value")
  { form: 'paired', before: /\w\(\s*["']$/, pattern: after(String.raw`["'],\s*(?:default\s*=\s*)?${QUOTED}`) },
  // A name and its value as two attributes, or two fields.
  { form: 'quoted', pattern: after(String.raw`["']?,?\s+["']?value["']?[ \t]*[=:][ \t]*${QUOTED}`) },
  { form: 'bare', outsideCode: true, pattern: after(String.raw`["']?[ \t]*\n\s+value:[ \t]+${BARE}`) },
  { form: 'bare', before: /<$/, pattern: after(String.raw`>\s*(?<a>[^<\s]+)\s*</`), outsideCode: true },
  // A part of a connection string or of a URL's query.
  { form: 'bare', before: /\S; ?$|\S[?&]$/, pattern: after(String.raw`=(?<a>[^\s;&"'\x60<>)]+)`) },
  // A field of YAML's inline mapping.
  { form: 'bare', before: /\{[^}]*$/, outsideCode: true, pattern: after(String.raw`:[ \t]+(?<a>[^\s"'{,}]+)\s*[,}]`) },
  // A shell's default, an inline variable or an option.
  { form: 'bare', before: /\$\{$/, pattern: after(String.raw`:[-=]?(?<a>[^\s?}]+)\}`), outsideCode: true },
  { form: 'bare', before: /^\s*(ENV|ARG)\s+$/, pattern: after(String.raw`[ \t]+["']?(?<a>[^\s"']+)`) },
  { form: 'bare', outsideCode: true, pattern: after(String.raw`=(?<a>[^\s"'\x60]+)`) },
  { form: 'bare', outsideCode: true, pattern: after(String.raw`["']?:[ \t]+[|>][+-]?[ \t]*\n[ \t]+${BARE}`) },
  {
    form: 'bare',
    outsideCode: true,
    pattern: after(String.raw`["']?[^\S\n]*(?:=[ \t]*|:[^\S\n]+(?:&\w+[ \t]+)?)${BARE}`),
  },
];

/** What comes after a name in any of those. It spares most words the full list. */
const MAY_FOLLOW = /(?:\\?["'`])?[\])]?\s*(?:[:=!>|?,]|or\b|string|value|\.equals)|[ \t]+\S+[ \t]*(?:\n|$)/y;

function valueAfter(rest: string, before: string, kind: TextKind) {
  for (const syntax of syntaxes) {
    if ((syntax.outsideCode && kind === 'code') || syntax.before?.test(before) === false) continue;
    const groups = syntax.pattern.exec(rest)?.indices?.groups;
    const range = groups && Object.values(groups).find(Boolean);
    if (range) return { form: syntax.form, offset: range[0], value: rest.slice(...range) };
  }
  return undefined;
}

/** Each value that is given to a name that `wanted` accepts, in any language or format of settings. */
export function findAssignments(text: string, kind: TextKind, wanted: (name: string) => boolean): Assignment[] {
  const found: Assignment[] = [];
  for (const { 0: tail, index } of text.matchAll(NAME_END)) {
    const last = found.at(-1);
    // Reading a long value again from each name inside it would take quadratic time.
    if (last && last.value.length > LONGEST_NESTING && index < last.start + last.value.length) continue;
    const nameEnd = index + tail.length;
    MAY_FOLLOW.lastIndex = nameEnd;
    if (!MAY_FOLLOW.test(text)) continue;
    let nameStart = index;
    while (nameStart > index - LONGEST_NAME && NAME_CHARACTER.test(text[nameStart - 1] ?? '')) nameStart--;
    const name = text.slice(nameStart, nameEnd);
    if (!wanted(name)) continue;
    const near = text.slice(Math.max(0, nameStart - LONGEST_NAME), nameStart);
    const before = near.slice(near.lastIndexOf('\n') + 1);
    const given = valueAfter(text.slice(nameEnd, nameEnd + LONGEST_VALUE), before, kind);
    // In `isNew ? 'password' : 'other'`, the colon gives the name no value, and neither does it in `[Field.Password]: 'label'`.
    const isComputedKey = before.endsWith('[') && text.startsWith(']:', nameEnd);
    if (given && !isComputedKey && !/\?\s*["'`]?$/.test(before.replace(/\S\?$/, '')))
      found.push({ name, nameStart, start: nameEnd + given.offset, value: given.value, form: given.form });
  }
  return found;
}
