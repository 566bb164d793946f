import { ELEMENT, NONE, Op } from '../ir/ir.ts';
import { UNKNOWN_TEXT } from '../link/constants.ts';
import type { Linked } from '../link/link.ts';
import type { Solver } from './solver.ts';

const RUNS_SCRIPTS = /html|svg/i;
const DOWNLOAD = 'attachment';

function typesSetAt({ program, calls, constants }: Linked, site: number): string[] {
  const behaviours = program.isCall(site)
    ? calls.of(site).behaviours
    : program.op(site) === Op.Store
      ? calls.ofAccess(site)
      : [];
  return behaviours
    .flatMap(({ contentTypes }) => contentTypes)
    .filter((model) => constants.meets(site, model))
    .flatMap(
      ({ at = [], is }) =>
        is ?? at.flatMap((operand) => constants.at(site, operand)).map((value) => constants.text(value)),
    )
    .filter((type) => type !== UNKNOWN_TEXT);
}

/** A handler may return its reply's headers in a tuple, beside the body. */
function typesReturned({ program, constants }: Linked, instruction: number): string[] {
  const items = program.op(instruction) === Op.Return ? constants.field(program.operand(instruction, 0), ELEMENT) : [];
  return items
    .flatMap((item) => constants.field(item, 'content-type', true))
    .filter((value) => value < program.size)
    .map((value) => constants.text(value))
    .filter((type) => type !== UNKNOWN_TEXT);
}

/** Whether every way from a function's start to an instruction passes one of some others. */
function isAlwaysAfter({ program }: Linked, instruction: number, earlier: number[]): boolean {
  const block = program.block(instruction);
  if (earlier.some((site) => program.block(site) === block)) return true;
  const barriers = new Set(earlier.map((site) => program.block(site)));
  const open = new Set([block]);
  for (const at of open) for (const before of program.predecessors(at)) if (!barriers.has(before)) open.add(before);
  return !open.has(program.functionOf(instruction).firstBlock);
}

/** Whether a call is on what another gave, however far along a chain, as in `reply(text).code(404).type(…)`. */
function isCalledOn({ program }: Linked, call: number, first: number): boolean {
  let value = program.op(call) === Op.Store ? program.operand(call, 0) : call;
  while (value !== first && (program.isCall(value) || program.op(value) === Op.Load))
    value = program.operand(value, program.isCall(value) ? 1 : 0);
  return value === first && call !== first;
}

/** Whether a reply's body may go out as HTML, going by the content types set here and in the functions around. */
export function isSentAsHtml(solver: Solver, instruction: number, byDefault: 'html' | 'text'): boolean {
  const { linked, guards } = solver;
  const { program } = linked;
  const holder = program.functionOf(instruction);
  const returned = typesReturned(linked, instruction);
  if (returned.length > 0) return returned.some((type) => RUNS_SCRIPTS.test(type));
  const others: number[] = [];
  let isHtml = false;
  for (let site = holder.firstValue; site < holder.endValue; site++) {
    const types = typesSetAt(linked, site);
    if (types.length === 0) continue;
    // A body that is assigned or wrapped, and not sent, may get its type afterwards.
    const isKept = program.op(instruction) === Op.Store || isCalledOn(linked, site, instruction);
    const isGiven = program.op(instruction) === Op.Closure && program.operands(site).includes(instruction);
    const isLater = (isKept || isGiven) && guards.follows(site, 0, instruction);
    if (site !== instruction && !isLater && !guards.follows(instruction, 0, site)) continue;
    // A browser saves a download, and doesn't run it.
    if (types.includes(DOWNLOAD) && (isLater || isAlwaysAfter(linked, instruction, [site]))) return false;
    isHtml ||= types.some((type) => RUNS_SCRIPTS.test(type));
    if (isLater && !isHtml) return false;
    others.push(site);
  }
  if (isHtml) return true;
  if (others.length > 0 && isAlwaysAfter(linked, instruction, others)) return false;
  const decorations =
    holder.closure === NONE ? [] : program.users(holder.closure).filter((user) => program.op(user) === Op.Decorate);
  const declared = decorations.flatMap((decoration) => typesSetAt(linked, program.operand(decoration, 0)));
  if (declared.length > 0) return declared.some((type) => RUNS_SCRIPTS.test(type));
  const isNested = holder.closure !== NONE && program.function(holder.parent).parent !== NONE;
  return isNested ? isSentAsHtml(solver, holder.closure, byDefault) : byDefault === 'html';
}
