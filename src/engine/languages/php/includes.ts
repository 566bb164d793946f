import { GLOBALS, NONE, Op } from '../../ir/ir.ts';
import type { Span } from '../../ir/module-builder.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerExpression, unwrap } from './expressions.ts';
import type { Lowering } from './lowering.ts';
import { lowerBlock } from './statements.ts';
import { stringParts } from './strings.ts';
import { INCLUDED } from './symbols.ts';

// An included file shares its includer's variables. It is given them as one object, and gives back those that it set.

/** The field of a file's result that holds what its `return` gave. */
const RETURNED = '<returned>';
const OWN_SCOPE = /^(function_definition|(class|trait|interface|enum)_declaration|declaration_list)$/;
/** Past this many earlier includes, their variables reach a later one only if the includer names them. */
const MAX_SCOPES = 12;

/** The variables that some code names, apart from those of the functions and classes in it. */
export function variablesIn(php: Lowering, body: SyntaxNode | undefined): string[] {
  const names = new Set<string>();
  const nodes = body ? [body] : [];
  for (const node of nodes) {
    if (node.type === 'variable_name') names.add(php.nameOf(node));
    else if (node.type === 'anonymous_function') nodes.push(...node.children.filter(({ field }) => !field));
    else if (!OWN_SCOPE.test(node.type)) for (const child of node.children) nodes.push(child);
  }
  return [...names].filter((name) => !/^(_[A-Z]+|GLOBALS)$/.test(name));
}

function namedVariables(php: Lowering): string[] {
  php.frame.named ??= variablesIn(php, php.frame.body);
  return php.frame.named;
}

/** Every variable, as `get_defined_vars` gives them. */
export function currentScope(php: Lowering, span: Span): number {
  const { scopes, variables } = php.frame;
  const scope = php.newObject(span);
  for (const outer of scopes.slice(0, MAX_SCOPES)) php.inherit(scope, outer, span);
  for (const name of [...variables.keys()]) php.define(scope, name, php.read(name, span), span);
  return scope;
}

/** Each field of an object may replace the variable of its name, as with `extract`. */
export function takeVariables(php: Lowering, object: number, span: Span): void {
  php.frame.scopes.push(object);
  for (const name of namedVariables(php)) {
    if (name === 'this') continue;
    const [own, taken] = [php.read(name, span), php.load(object, name, span)];
    php.bind(name, own === php.code.nothing() ? taken : php.merge([own, taken], span), span);
  }
}

export function lowerScript(php: Lowering, root: SyntaxNode): number {
  const start = { start: root.start, end: root.start };
  return php.inFunction('', root, root, () => {
    const { code, frame } = php;
    const given = code.parameter(start);
    frame.scopes.push(given);
    frame.exits = [];
    for (const name of namedVariables(php)) php.bind(name, php.load(given, name, start), start);
    lowerBlock(php, root);

    const end = { start: root.end, end: root.end };
    const returned = code.join([...frame.exits, [code.leave(), code.nothing()]], end);
    const result = php.newObject(end);
    for (const taken of frame.scopes.slice(1)) php.inherit(result, taken, end);
    php.define(result, RETURNED, returned, end);
    for (const name of php.isTemplate ? [] : frame.assigned) {
      php.define(result, name, php.read(name, end), end);
      php.export('global', `$${name}`, php.read(name, end), end);
    }
    code.emit(Op.Return, [result], NONE, end);
    code.leave();
  });
}

/** A path as far as it is written out. The file's own folder is `.`. */
function pathOf(php: Lowering, written: SyntaxNode | undefined): string {
  if (!written) return '*';
  const node = unwrap(written);
  if (node.get('operator')?.type === '.') return pathOf(php, node.get('left')) + pathOf(php, node.get('right'));
  if (node.type === 'name')
    return { __DIR__: '.', __FILE__: './file', DIRECTORY_SEPARATOR: '/' }[php.text(node)] ?? '*';
  if (node.type === 'function_call_expression') {
    const [path, levels] = (node.get('arguments')?.children ?? []).map(({ children }) => children.at(-1));
    const name = php.text(node.get('function')).replace(/^\\/, '');
    if (name === 'dirname') return pathOf(php, path) + '/..'.repeat(Math.min(Number(php.text(levels)) || 1, 20));
    if (name === 'realpath') return pathOf(php, path);
    // Frameworks have helpers that put one of the app's folders before a path.
    return /\.\w+$/.test(pathOf(php, path)) && path?.type !== 'name' ? `*/${pathOf(php, path)}` : '*';
  }
  const parts = stringParts(php, node);
  return parts ? parts.map((part) => (typeof part === 'string' ? part : '*')).join('') : '*';
}

export function lowerInclude(php: Lowering, node: SyntaxNode): number {
  const { code } = php;
  const [path] = node.children;
  php.callBuiltin(node.type.replace('_expression', ''), [lowerExpression(php, path)], node);
  const file = php.import({ specifier: INCLUDED + pathOf(php, path) }, node);
  // A file that isn't found must not count as an unknown call, which would pass every variable on to its result.
  const callee = php.merge([file, php.import({ specifier: GLOBALS, member: '<script>' }, node)], node);
  const result = code.emit(Op.Call, [callee, code.nothing(), currentScope(php, node)], NONE, node);
  takeVariables(php, result, node);
  return php.load(result, RETURNED, node);
}
