import type { Span } from '../ir/module-builder.ts';
import type { SyntaxTree } from '../languages/syntax.ts';
import { blank } from '../util.ts';

export type Parse = (text: string) => SyntaxTree;

const MAX_BROKEN_PARTS = 5;
const MAX_TRIED_PARTS = 300;

/** A line that starts at the margin with a word begins a top-level statement, unless it goes on with one. */
const STATEMENT_START = /^(?!(?:else|elif|catch|except|finally)\b)[A-Za-z_$@]/gm;

function partsOf(text: string): Span[] {
  const starts = [0, ...Array.from(text.matchAll(STATEMENT_START), ({ index }) => index).filter((index) => index > 0)];
  return starts.map((start, index) => ({ start, end: starts[index + 1] ?? text.length }));
}

/**
 * A parser's own recovery can run on into the statements after a broken one. This parses each broken statement by
 * itself and the rest without them, and gives the tree as it came if the rest still doesn't parse.
 */
export function confineErrors(parse: Parse, text: string, original: SyntaxTree): SyntaxTree {
  const parts = partsOf(text);
  const broken: SyntaxTree[] = [];
  let [rest, tree] = [text, original];
  for (let [error] = tree.errors; error; [error] = tree.errors) {
    const { start, end } = error;
    const near = parts.filter((part) => part.end >= start && part.start <= end).slice(0, MAX_TRIED_PARTS);
    const part = near.find((each) => parse(rest.slice(each.start, each.end)).errors.length > 0);
    if (!part || broken.length === MAX_BROKEN_PARTS || parts.length === 1) return original;

    const [before, inside] = [rest.slice(0, part.start), rest.slice(part.start, part.end)];
    broken.push(parse(blank(before) + inside));
    rest = before + blank(inside) + rest.slice(part.end);
    tree = parse(rest);
  }
  const all = [tree, ...broken];
  tree.root.children = all.flatMap(({ root }) => root.children).sort((a, b) => a.start - b.start);
  return { root: tree.root, errors: all.flatMap(({ errors }) => errors).sort((a, b) => a.start - b.start) };
}
