import { UNKNOWN_TEXT } from '../link/constants.ts';

/** Stands for a column that isn't known. */
export const ANY_COLUMN = '*';

const PLACEHOLDER = /\?|%s|\$\d+|%\(\w+\)s|[:@]\w+|#\{[\w.]+\}/g;
const INSERT = /^\s*(?:insert|replace)\b[^(]*\(([^)]*)\)\s*values\s*\((.*)/is;

const bare = (name: string) => /(\w+)\W*$/.exec(name)?.[1] ?? ANY_COLUMN;
const items = (list: string) => list.replace(/\w\([^()]*\)/g, (call) => call.replaceAll(',', ' ')).split(',');

/** Each column that a statement writes, with the text of its value. */
function assignments(text: string): [column: string, value: string][] {
  const [, columns, values = ''] = INSERT.exec(text) ?? [];
  if (columns !== undefined) return items(values).map((value, index) => [bare(columns.split(',')[index] ?? ''), value]);
  const [, changes] = /^\s*update\b.*?\bset\b(.*?)(\bwhere\b|$)/is.exec(text) ?? [];
  if (changes !== undefined) return items(changes).map((change) => [bare(change.split('=')[0] ?? ''), change]);
  const [, row] = /^\s*(?:insert|replace)\b.*?\bvalues\b(.*)/is.exec(text) ?? [];
  return row === undefined ? [] : [[ANY_COLUMN, row]];
}

/** The columns that a parameter goes to, by its position or name. With neither, those that any parameter does. */
export function columnsFilledBy(text: string, parameter?: number | string): string[] {
  const slots = assignments(text).flatMap(([column, value]) =>
    [...value.matchAll(PLACEHOLDER)].map(([mark]) => ({ column, mark })),
  );
  const isFilled = ({ mark }: { mark: string }, index: number) => {
    if (typeof parameter === 'string') return new RegExp(`\\b${parameter.replace(/\W/g, '')}\\b`).test(mark);
    return parameter === undefined || parameter === (mark.startsWith('$') ? Number(mark.slice(1)) - 1 : index);
  };
  return slots.filter(isFilled).map(({ column }) => column);
}

/** The columns whose values are joined into the statement's own text. */
export function columnsInText(text: string): string[] {
  return assignments(text).flatMap(([column, value]) => (value.includes(UNKNOWN_TEXT) ? [column] : []));
}

/** The columns that a query gives, in order. Undefined if it gives them all. */
export function selectedColumns(text: string): string[] | undefined {
  const [, list] = /^\s*select\b(.*?)\bfrom\b/is.exec(text) ?? [];
  return list === undefined || /(?<!\()\*|\uFFFC/.test(list)
    ? undefined
    : items(list).map((item) => (item.includes('count(') ? '' : bare(item)));
}
