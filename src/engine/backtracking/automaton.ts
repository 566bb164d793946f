import type { AST } from '@eslint-community/regexpp';
import { matches } from '../taint/patterns.ts';

/** One character of a pattern. Matching moves from state to state, a character of the text at a time. */
export interface State {
  id: number;
  /** The sample characters that it takes, one bit each. */
  takes: bigint;
  /** A state is listed once for each way to it. */
  next: State[];
}

/** A part of a pattern, by the states that it may start and end with. */
interface Part {
  first: State[];
  last: State[];
  /** Those of `last` after which the part has matched, with no assertion left to fail. */
  sure: State[];
  mayBeEmpty: boolean;
  isSurelyEmpty: boolean;
}

/** A repeat with a higher bound is treated as having none. */
const MAX_BOUND = 100;
const SAMPLES = [...Array.from({ length: 127 }, (_, code) => String.fromCharCode(code)), 'é'];
export const ANY_CHARACTER = (1n << BigInt(SAMPLES.length)) - 1n;
const EMPTY: Part = { first: [], last: [], sure: [], mayBeEmpty: true, isSurelyEmpty: true };

export function connect(from: State[], to: State[]): void {
  for (const state of from) state.next.push(...to);
}

/** A pattern as states. It keeps the ways that a backtracking matcher tells apart. */
export class Automaton {
  readonly states: State[] = [];

  constructor(private readonly flags: AST.Flags) {}

  add(takes: bigint): State {
    const state = { id: this.states.length, takes, next: [] };
    this.states.push(state);
    return state;
  }

  sequence({ elements }: AST.Alternative): Part {
    return elements.reduce((before: Part, element) => {
      const part = this.element(element);
      connect(before.last, part.first);
      return {
        first: before.mayBeEmpty ? [...before.first, ...part.first] : before.first,
        last: part.mayBeEmpty ? [...before.last, ...part.last] : part.last,
        sure: part.isSurelyEmpty ? [...before.sure, ...part.sure] : part.sure,
        mayBeEmpty: before.mayBeEmpty && part.mayBeEmpty,
        isSurelyEmpty: before.isSurelyEmpty && part.isSurelyEmpty,
      };
    }, EMPTY);
  }

  private element(node: AST.Element): Part {
    if (node.type === 'Assertion' || node.type === 'Backreference') return { ...EMPTY, isSurelyEmpty: false };
    if (node.type === 'Quantifier') {
      const part = this.element(node.element);
      if (node.max > MAX_BOUND) connect(part.last, part.first);
      return node.min === 0 ? { ...part, mayBeEmpty: true, isSurelyEmpty: true } : part;
    }
    if (node.type !== 'Group' && node.type !== 'CapturingGroup') {
      const states = [this.add(this.taken(node))];
      return { first: states, last: states, sure: states, mayBeEmpty: false, isSurelyEmpty: false };
    }
    const parts = node.alternatives.map((alternative) => this.sequence(alternative));
    return {
      first: parts.flatMap(({ first }) => first),
      last: parts.flatMap(({ last }) => last),
      sure: parts.flatMap(({ sure }) => sure),
      mayBeEmpty: parts.some(({ mayBeEmpty }) => mayBeEmpty),
      isSurelyEmpty: parts.some(({ isSurelyEmpty }) => isSurelyEmpty),
    };
  }

  private taken(node: AST.Node): bigint {
    const { dotAll, ignoreCase } = this.flags;
    const isNegated = node.type === 'CharacterClass' && node.negate;
    const takes = (character: string) => {
      if (node.type === 'CharacterSet' && node.kind === 'any') return dotAll || !'\r\n'.includes(character);
      const forms = ignoreCase ? [character.toLowerCase(), character.toUpperCase()] : [character];
      return isNegated ? forms.every((form) => matches(node, form)) : forms.some((form) => matches(node, form));
    };
    return SAMPLES.reduce((set, character) => (set << 1n) | BigInt(takes(character)), 0n);
  }
}
