import type { Edges } from '../../ir/function-builder.ts';
import { ELEMENT } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerSequence } from './collections.ts';
import { lowerExpression } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { lowerCondition, lowerTypeTest } from './operators.ts';
import { lowerBlock } from './statements.ts';
import { literalText } from './strings.ts';

/** Goes on where a test holds, and gives the way on where it doesn't. */
function test(py: Lowering, condition: number, pattern: SyntaxNode): Edges {
  const [whenTrue, whenFalse] = py.code.branch(condition, pattern);
  py.code.enter(whenTrue);
  return whenFalse;
}

function matchSequence(py: Lowering, items: SyntaxNode[], subject: number): Edges {
  const firstRest = items.findIndex(({ children }) => children[0]?.type === 'splat_pattern');
  const failures = py.code.fork();
  items.forEach((item, index) => {
    const value = py.load(subject, firstRest < 0 || index < firstRest ? String(index) : ELEMENT, item);
    failures.push(...match(py, item, index === firstRest ? py.newList(item, value) : value));
  });
  return failures;
}

function matchMapping(py: Lowering, { children }: SyntaxNode, subject: number): Edges {
  const failures = py.code.fork();
  children.forEach((part, index) => {
    if (part.field === 'key') return;
    const key = literalText(py, children[index - 1]) ?? ELEMENT;
    failures.push(...match(py, part, part.field === 'value' ? py.load(subject, key, part) : subject));
  });
  return failures;
}

function matchClass(py: Lowering, pattern: SyntaxNode, subject: number): Edges {
  const [type, ...parts] = pattern.children;
  const isBuiltin = lowerTypeTest(py, subject, type?.children.length === 1 ? type.children[0] : undefined);
  const failures = isBuiltin === undefined ? py.code.fork() : test(py, isBuiltin, pattern);
  return [...failures, ...parts.flatMap((part) => match(py, part, subject))];
}

/** Binds a pattern's names and goes on where it matched. Gives the ways on where it didn't. */
function match(py: Lowering, pattern: SyntaxNode | undefined, subject: number): Edges {
  if (!pattern) return [];
  const { code } = py;
  const children = pattern.children.filter(({ type }) => type !== ',');
  const [first, second] = children;
  switch (pattern.type) {
    case 'identifier':
      py.write(py.text(pattern), subject, pattern);
      return [];
    case 'case_pattern':
    case 'splat_pattern':
    case 'as_pattern':
      return children.flatMap((child) => match(py, child, subject));
    case 'dotted_name':
      return second
        ? test(py, code.operator('equals', [subject, code.operator('other', [], pattern)], pattern), pattern)
        : match(py, first, subject);
    case 'union_pattern': {
      const matched = children.flatMap((choice) => {
        const failures = match(py, choice, subject);
        const exits = code.leave();
        code.enter(failures);
        return exits;
      });
      const failures = code.leave();
      code.enter(matched);
      return failures;
    }
    case 'tuple_pattern':
      return pattern.children.length === 1 ? match(py, first, subject) : matchSequence(py, children, subject);
    case 'list_pattern':
      return matchSequence(py, children, subject);
    case 'dict_pattern':
      return matchMapping(py, pattern, subject);
    case 'class_pattern':
      return matchClass(py, pattern, subject);
    case 'keyword_pattern':
      return match(py, second, py.load(subject, py.text(first ?? pattern), pattern));
    default: {
      // The grammar leaves a number's sign out of it.
      const literal = /^(integer|float)$/.test(pattern.type)
        ? code.operator('other', [], pattern)
        : lowerExpression(py, pattern);
      return test(py, code.operator('equals', [subject, literal], pattern), pattern);
    }
  }
}

export function lowerMatch(py: Lowering, node: SyntaxNode): void {
  const { code } = py;
  const subjects = node.children.filter(({ field }) => field === 'subject');
  const subject = subjects.length > 1 ? lowerSequence(py, node, subjects) : lowerExpression(py, subjects[0]);
  const exits: Edges = [];
  for (const clause of node.get('body')?.children ?? []) {
    const patterns = clause.children.filter(({ type }) => type === 'case_pattern');
    const failures = patterns.length > 1 ? matchSequence(py, patterns, subject) : match(py, patterns[0], subject);
    const [whenTrue, whenFalse] = lowerCondition(py, clause.get('guard')?.children[0]);
    code.enter(whenTrue);
    lowerBlock(py, clause.get('consequence'));
    exits.push(...code.leave());
    code.enter([...failures, ...whenFalse]);
  }
  code.enter([...exits, ...code.leave()]);
}
