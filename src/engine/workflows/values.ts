import type { Location } from '../../core/finding.ts';
import type { Locator } from '../read/locator.ts';
import type { YamlNode } from '../read/yaml-tree.ts';
import type { Trace } from '../types.ts';
import { type InputKind, inputsAt } from './events.ts';
import { expansionsIn, parseExpression, pathsInResult } from './expressions.ts';

export interface Definition {
  path: string;
  text: string;
  root: YamlNode;
  locate: Locator;
}

/** An outsider's data, and how it got here. */
export interface Input {
  kind: InputKind;
  source: string;
  /** The events that carry it. */
  events: string[];
  steps: Trace['steps'];
}

/** The inputs in `env.NAME`, `steps.ID.outputs.NAME` and the like, by path in lower case. */
export type Values = Map<string, Input[]>;

const MAX_INPUTS = 20;

function distinct(inputs: Input[]): Input[] {
  const byKey = new Map(inputs.map((input) => [`${input.kind} ${input.source} ${input.events}`, input]));
  return [...byKey.values()].slice(0, MAX_INPUTS);
}

export function inputsOfPaths(paths: string[], values: Values, location: Location, isWhole = false): Input[] {
  const inputsOf = (source: string): Input[] => {
    const path = source.split('.');
    if (path[0] === 'github') {
      const steps: Input['steps'] = [{ kind: 'source', note: `An outsider controls ${source}.`, location }];
      return inputsAt(path, isWhole).map((input) => ({ ...input, source, steps }));
    }
    if (isWhole) return [...values].flatMap(([key, inputs]) => (`${key}.`.startsWith(`${source}.`) ? inputs : []));
    return (
      values.get(source) ??
      (path[0] === 'matrix' ? (values.get(`matrix.${path[1]}`) ?? values.get('matrix') ?? []) : [])
    );
  };
  return distinct(paths.flatMap(inputsOf));
}

const pathsOf = (code: string) => pathsInResult(parseExpression(code)).map((path) => path.join('.'));

export function expandedPaths(text: string): string[] {
  return expansionsIn(text).flatMap(({ code }) => pathsOf(code));
}

/** Each expansion in a scalar, with its place in the file and the inputs that it gives. */
export function expansionsOf({ text, locate }: Definition, node: YamlNode | undefined, values: Values) {
  let from = node?.start ?? 0;
  return expansionsIn(node?.text ?? '').map(({ code }) => {
    // Indentation and quotes are gone from the value, so its offsets aren't the file's.
    const found = text.indexOf('${{', from);
    const start = found < 0 ? from : found;
    from = Math.max(start, text.indexOf('}}', start)) + 2;
    const location = locate(start, Math.min(from, text.length));
    return { code, location, inputs: inputsOfPaths(pathsOf(code), values, location, /tojson/i.test(code)) };
  });
}

export function inputsIn(file: Definition, node: YamlNode | undefined, values: Values): Input[] {
  const parts = node?.items ?? [node];
  return distinct(parts.flatMap((part) => expansionsOf(file, part, values).flatMap(({ inputs }) => inputs)));
}

/** Notes that inputs were stored under a name, for those of `events` that carry them. */
export function stored(inputs: Input[], name: string, location: Location, events: string[]): Input[] {
  return inputs.map((input) => ({
    ...input,
    events: input.events.filter((event) => events.includes(event)),
    steps:
      input.steps.at(-1)?.location.line === location.line && input.steps.at(-1)?.location.file === location.file
        ? input.steps
        : [...input.steps, { kind: 'flow', note: `It is stored in ${name}.`, location }],
  }));
}
