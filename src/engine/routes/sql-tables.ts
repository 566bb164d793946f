import type { RouteData } from '../../core/route.ts';

const STATEMENT =
  /^[\s(]*(select\s[\s\S]*\bfrom\s|insert\s+(\w+\s+){0,2}into\s|replace\s+into\s|update\s+\S+\s+(\w+\s+){0,2}set\s|delete\s+from\s|with\s+(recursive\s+)?\w+\s+as\s*\()/i;
/** A sentence such as "Select a file from the list" starts the same way, but in mixed case. */
const SENTENCE = /^\s*(Select|Delete|Insert|Update|Replace)\s(?![\s\S]*[*=(])/;
const TABLE =
  /\b(?:(?<write>into|(?<!\b(?:do|for|key)\s+)update|delete\s+from)|(?<!\b(?:distinct|extract\s*\(\w+)\s+)from|join)\s+(?<name>(?:["`[]?\w+["`\]]?\.)?["`[]?[a-z_]\w*)(?<call>\()?/gi;
const SUBQUERY_NAME = /(\w+)\s+as\s*\(/gi;
const LONGEST_STATEMENT = 20_000;

/** The tables that a text reads and writes, if it is an SQL statement. */
export function sqlTables(text: string): RouteData[] {
  if (text.length < 12 || text.length > LONGEST_STATEMENT || !STATEMENT.test(text) || SENTENCE.test(text)) return [];
  const subqueries = [...text.matchAll(SUBQUERY_NAME)].map(([, name]) => name);
  return [...text.matchAll(TABLE)].flatMap(({ groups: { write, name = '', call } = {} }): RouteData[] => {
    const table = name.replace(/["`[\]]/g, '');
    const isTable = !subqueries.includes(table) && (write || !call) && !/^(lateral|select)$/i.test(table);
    return isTable ? [{ name: table, access: write ? 'write' : 'read' }] : [];
  });
}
