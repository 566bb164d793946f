import { NONE, Op } from '../ir/ir.ts';
import type { Linked } from '../link/link.ts';
import { Field } from '../link/program.ts';
import type { SinkModel } from '../modelling/schema.ts';
import type { DataAccess } from '../routes/data-access.ts';
import { sqlTables } from '../routes/sql-tables.ts';
import { ALL_KINDS, type KindSet } from '../rules/kinds.ts';
import type { Context, Fact } from '../taint/facts.ts';
import { ANY_COLUMN, columnsFilledBy, columnsInText } from './statements.ts';

/** The table that a session's keys are columns of. */
export const SESSION = 'the session';

/** Input that is kept in a table's column. */
export interface Write {
  fact: Fact;
  site: number;
  table: string;
  column: string;
  /** It is written by a statement, so no hook of a model changes it. */
  isDirect: boolean;
}

/** Fields of a call's options that choose rows, and change none. */
const CHOOSES = /^(where|filter|select|include|connect|order(By)?|transaction)$/;

/** The text of the statement that a call runs, and the value that holds it. */
export function statementAt({ calls, constants }: Linked, call: number): { value: number; text: string } | undefined {
  const sinks = calls.of(call).behaviours.flatMap(({ sinks }) => sinks.filter(({ kind }) => kind === 'sql'));
  const [value] = sinks.flatMap(({ at }) => at.flatMap((operand) => constants.at(call, operand)));
  return value === undefined ? undefined : { value, text: constants.text(value) };
}

function namedFields({ program }: Linked, { path }: Fact): string[] {
  const fields = path.fields().filter((field) => field !== Field.any && !program.isElement(field));
  return fields.map((field) => program.name(field));
}

function byStatement(linked: Linked, fact: Fact, call: number, position: number): Write[] {
  const { program } = linked;
  const statement = position > 1 ? statementAt(linked, call) : undefined;
  const table = statement && sqlTables(statement.text).find(({ access }) => access === 'write')?.name;
  if (!statement || !table) return [];
  const last = fact.path.fields().at(-1);
  const listed =
    last !== undefined && last !== Field.element && program.isElement(last) ? Number(program.name(last)) : undefined;
  const given = last === undefined ? position - 1 - program.operands(call).indexOf(statement.value) : listed;
  const name = namedFields(linked, fact).at(-1) ?? program.keywordAt(call, position - 2);
  const columns =
    program.operand(call, position) === statement.value && last === undefined
      ? columnsInText(statement.text)
      : columnsFilledBy(statement.text, listed ?? name ?? given);
  return columns.map((column) => ({ fact, site: call, table, column, isDirect: true }));
}

/** Where a call keeps the input at one of its operands. */
export function writesAt(linked: Linked, access: DataAccess, fact: Fact, call: number, position: number): Write[] {
  const tables = access.ofQuery(call);
  if (!tables) return byStatement(linked, fact, call, position);
  const keyword = linked.program.keywordAt(call, position - 2);
  const fields = [...(keyword && /\w/.test(keyword) ? [keyword] : []), ...namedFields(linked, fact)];
  const isRecord = fact.taint.shape === 'object' || (fields.length === 0 && keyword !== undefined);
  const column =
    fields.findLast((field) => !/^(\$|data$|defaults$|create$|update$)/.test(field)) ??
    (isRecord ? ANY_COLUMN : undefined);
  if (column === undefined || fields.some((field) => CHOOSES.test(field))) return [];
  return tables
    .filter(({ access }) => access === 'write')
    .map(({ name }) => ({ fact, site: call, table: name, column, isDirect: false }));
}

/** Where a model's `store` sink keeps input. */
export function writesBySink(linked: Linked, access: DataAccess, fact: Fact, site: number, sink: SinkModel): Write[] {
  const { program, constants } = linked;
  const [key] = sink.key ? constants.at(site, sink.key) : [];
  const asked = key === undefined ? undefined : constants.likely(key);
  const field = program.op(site) === Op.Store && program.data(site) !== NONE ? program.nameOf(site) : undefined;
  const column = typeof asked === 'string' ? asked : (field ?? namedFields(linked, fact)[0]);
  if (sink.into === 'session') return column ? [{ fact, site, table: SESSION, column, isDirect: false }] : [];
  return access
    .touchesIn(program.functionOf(site))
    .filter(({ access }) => access === 'write')
    .map(({ name }) => ({ fact, site, table: name, column: column ?? ANY_COLUMN, isDirect: false }));
}

/** The kinds that every caller had cleared before a fact's function was entered, or that it has since. */
export function clearedAt({ context, taint }: Fact): KindSet {
  const live = new Map<Context, KindSet>([[context, ALL_KINDS & ~taint.cleared]]);
  const queue = [context];
  let fromSources = 0;
  for (const current of queue) {
    const kinds = live.get(current) ?? 0;
    if (current.source) fromSources |= kinds;
    for (const { from, cleared = 0 } of current.entrances) {
      const known = live.get(from.context) ?? 0;
      if ((kinds & ~cleared & ~known) === 0) continue;
      live.set(from.context, known | (kinds & ~cleared));
      queue.push(from.context);
    }
  }
  return ALL_KINDS & ~fromSources;
}
