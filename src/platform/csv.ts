import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | bigint | boolean | Date | null | undefined;

const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

function toText(cell: Cell): string {
  const text = cell instanceof Date ? cell.toISOString() : String(cell ?? '');
  return FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe. Negative numbers stay numbers. */
export function csvRows(rows: Cell[][]): string {
  const records = rows.map((row) => row.map(toText));
  // Some spreadsheets split on semicolons or tabs, which would start a new cell in unquoted text.
  return stringify(records, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

/** A file's first line. Its byte order mark makes Excel read UTF-8. */
export function csvHeader(names: string[]): string {
  return `\uFEFF${csvRows([names])}`;
}
