import { NONE, Op } from '../ir/ir.ts';
import type { Program } from '../link/program.ts';
import type { Cause, Fact } from '../taint/facts.ts';
import type { Trace } from '../types.ts';
import { describe, spell } from './describe.ts';

type Step = Trace['steps'][number];

/** One move of the input: the instruction, and what to say of it. */
export interface Move {
  site: number;
  note: string;
}

const MAX_STEPS = 24;
const MAX_NESTING = 8;

function noteOn(program: Program, site: number): string | undefined {
  const variable = program.label(site);
  const into = variable ? ` into ${variable}` : '';
  switch (program.op(site)) {
    case Op.Concat:
      return variable ? `It becomes part of the text in ${variable}.` : 'It becomes part of a longer text.';
    case Op.Store:
    case Op.Define:
      return program.isElement(program.data(site))
        ? 'It is put in a list.'
        : `It is stored in the field ${program.nameOf(site)}.`;
    case Op.StoreKey:
      return `It is stored in ${describe(program, program.operand(site, 0))}.`;
    case Op.Call:
    case Op.New:
      return `It passes through ${spell(program, site)}${into}.`;
    case Op.Return:
      return `${program.functionOf(site).name || 'The function'} returns it.`;
    case Op.Throw:
      return `${program.functionOf(site).name || 'The function'} throws it.`;
    case Op.Share:
      return `It is kept in ${describe(program, program.operand(site, 0))}.`;
    case Op.Load:
    case Op.LoadKey:
    case Op.Key:
      return variable && `It is read${into}.`;
    default:
      return undefined;
  }
}

/** The moves by which input goes from a call or a closure into the function whose fact this is. */
export function movesInto(program: Program, site: number, entry: number): Move[] {
  const { name } = program.functionOf(entry);
  const isCall = site !== NONE && program.isCall(site);
  const note =
    isCall && program.op(entry) === Op.Parameter
      ? `It is passed to ${spell(program, site)}.`
      : site === NONE
        ? undefined
        : noteOn(program, site);
  const variable = program.label(entry);
  const arrival =
    program.op(entry) === Op.Parameter && variable
      ? `${name || 'A callback'} receives it as ${variable}.`
      : noteOn(program, entry);
  return [...(note ? [{ site, note }] : []), ...(arrival ? [{ site: entry, note: arrival }] : [])];
}

/** The first fact of a context, and the moves from there to a later one, through any callees. */
export function movesTo(program: Program, last: Fact, nesting = 0): { first: Fact; moves: Move[] } {
  const causes: Cause[] = [];
  let first = last;
  for (; first.cause; first = first.cause.from) causes.push(first.cause);
  return { first, moves: causes.reverse().flatMap((cause) => movesOf(program, cause, nesting)) };
}

function movesOf(program: Program, { site, via }: Cause, nesting: number): Move[] {
  const note = site === NONE ? undefined : noteOn(program, site);
  const own = note ? [{ site, note }] : [];
  if (!via?.cause || nesting > MAX_NESTING) return own;
  const { first, moves } = movesTo(program, via.cause.from, nesting + 1);
  return [...movesInto(program, site, first.value), ...moves, ...movesOf(program, via.cause, nesting + 1), ...own];
}

/** The steps to show: at most one for each line in a row, and the two ends of a very long path. */
export function toSteps(program: Program, source: Move, moves: Move[], sink: Move): Step[] {
  const step = (kind: Step['kind'], { site, note }: Move): Step => ({ kind, note, location: program.location(site) });
  const isSameLine = ({ location: a }: Step, { location: b }: Step) => a.file === b.file && a.line === b.line;
  const [first, last] = [step('source', source), step('sink', sink)];
  const flow = moves
    .map((move) => step('flow', move))
    .filter((current, index, all) => !isSameLine(current, all[index - 1] ?? first));
  while (flow.length > 0 && isSameLine(flow.at(-1) as Step, last)) flow.pop();
  if (flow.length > MAX_STEPS) flow.splice(MAX_STEPS / 2, flow.length - MAX_STEPS);
  return [first, ...flow, last];
}
