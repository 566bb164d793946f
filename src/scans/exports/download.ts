import type { Download, ExportQuery } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import { narrowed, type Scope } from '../triage/filters.ts';
import { writeCsv } from './csv.ts';
import { writeSarif } from './sarif.ts';

const formats = {
  sarif: { contentType: 'application/sarif+json', write: writeSarif },
  csv: { contentType: 'text/csv; charset=utf-8', write: writeCsv },
};

export function exportFindings(db: Db, whole: Scope, { format, ...wanted }: ExportQuery): Download {
  const scope = narrowed(whole, wanted.project);
  const { contentType, write } = formats[format];
  const [only, ...others] = scope.projects;
  const words = others.length > 0 ? [] : (only?.name.slice(0, 60).match(/[\p{L}\p{N}]+/gu) ?? []);
  const name = [...words, 'findings', new Date().toISOString().slice(0, 10)].join('-');
  return { fileName: `${name}.${format}`, contentType, body: write(db, scope, wanted) };
}
