import { isAnchored, parse } from '../taint/patterns.ts';
import { memo } from '../util.ts';
import { ANY_CHARACTER, Automaton, connect, type State } from './automaton.ts';

// How the time that a failing match takes grows with the text. The pattern is never run, and the work is limited in
// steps and not in seconds, so every machine gives the same answer.

export type Growth = 'exponential' | 'polynomial';

const MAX_STEPS = 300_000;
const LONGEST_PATTERN = 2000;

class Search {
  private steps = 0;
  private readonly reached = new Map<State, Set<State>>();

  /** Whether some text leads the states `from`, side by side, to the states `to`. */
  leads(from: State[], to: State[], allowed: Set<State>[]): boolean {
    const keyOf = (states: State[]) => states.reduce((key, { id }) => key * 2 * LONGEST_PATTERN + id, 0);
    const seen = new Map([[keyOf(from), from]]);
    for (const states of seen.values()) {
      let moves = [{ takes: ANY_CHARACTER, path: [] as State[] }];
      for (const [index, { next }] of states.entries()) {
        this.steps += moves.length * next.length;
        if (this.steps > MAX_STEPS) return false;
        moves = moves.flatMap(({ takes, path }) =>
          next
            .filter((state) => allowed[index]?.has(state) && takes & state.takes)
            .map((state) => ({ takes: takes & state.takes, path: [...path, state] })),
        );
      }
      for (const { path } of moves) {
        if (keyOf(path) === keyOf(to)) return true;
        seen.set(keyOf(path), path);
      }
    }
    return false;
  }

  after(start: State): Set<State> {
    return memo(this.reached, start, () => {
      const all = new Set(start.next);
      for (const { next } of all) for (const state of next) all.add(state);
      return all;
    });
  }

  loopOf(state: State): Set<State> {
    return new Set([...this.after(state)].filter((other) => this.after(other).has(state)));
  }

  /** Whether one text leads around a loop in two ways. */
  forks(state: State, loop: Set<State>): boolean {
    const inside = state.next.filter((next) => loop.has(next));
    return inside.some((a, index) =>
      inside
        .slice(index + 1)
        .some((b) => a.takes & b.takes && (a === b || this.leads([a, b], [state, state], [loop, loop]))),
    );
  }
}

function measure(literal: string, anchors: 'start' | 'both' | undefined): Growth | undefined {
  const parsed = literal.length > LONGEST_PATTERN ? undefined : parse(literal);
  if (!parsed) return undefined;
  const automaton = new Automaton(parsed.flags);
  // A search tries again from each character.
  const skipping = automaton.add(ANY_CHARACTER);
  connect([skipping], [skipping]);
  const done = new Set<State>();
  for (const alternative of parsed.pattern.alternatives) {
    const { first, sure, isSurelyEmpty } = automaton.sequence(alternative);
    const isFixed = anchors || parsed.flags.sticky || isSurelyEmpty || isAnchored(alternative, 'start');
    if (!isFixed) connect([skipping], first);
    for (const state of anchors === 'both' ? [] : sure) done.add(state);
  }
  // Once a match is certain, nothing before it is tried again.
  for (const state of automaton.states) state.next = state.next.filter((next) => !done.has(next));

  const search = new Search();
  const loops = automaton.states
    .map((state) => ({ state, loop: search.loopOf(state) }))
    .filter(({ loop }) => loop.size);
  if (loops.some(({ state, loop }) => search.forks(state, loop))) return 'exponential';
  const sharesText = (
    { state: a, loop: first }: (typeof loops)[number],
    { state: b, loop: second }: (typeof loops)[number],
  ) => !first.has(b) && search.after(a).has(b) && search.leads([a, a, b], [a, b, b], [first, search.after(a), second]);
  return loops.some((a) => loops.some((b) => sharesText(a, b))) ? 'polynomial' : undefined;
}

const known = new Map<string, Growth | undefined>();

/** Undefined if the time is linear, or if the pattern is too large to tell. The call may add anchors of its own. */
export function growthOf(literal: string, anchors?: 'start' | 'both'): Growth | undefined {
  return memo(known, `${anchors}${literal}`, () => measure(literal, anchors));
}
