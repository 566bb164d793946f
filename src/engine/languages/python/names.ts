import type { IrImport } from '../../ir/ir.ts';
import { append } from '../../util.ts';
import type { SyntaxNode } from '../syntax.ts';
import type { Lowering } from './lowering.ts';

/** One place that gives a name a value. */
interface Binder {
  node: SyntaxNode;
  request?: IrImport;
  /** It is a parameter, a function or a class. */
  isDefinition?: boolean;
}

const TARGET_LISTS = new Set([
  ...['pattern_list', 'tuple_pattern', 'list_pattern', 'list_splat_pattern', 'as_pattern_target'],
  ...['tuple', 'list', 'list_splat', 'parenthesized_expression', 'expression_list'],
]);

export function targetNames(target: SyntaxNode | undefined): SyntaxNode[] {
  if (target?.type === 'identifier') return [target];
  return target && TARGET_LISTS.has(target.type) ? target.children.flatMap(targetNames) : [];
}

const dotted = (py: Lowering, node: SyntaxNode) => py.text(node).replace(/[\s\\]/g, '');

/** The names that an import statement binds, and what each stands for. */
export function importsOf(py: Lowering, statement: SyntaxNode): { node: SyntaxNode; request: IrImport }[] {
  const from = statement.get('module_name');
  if (from && statement.find('wildcard_import') && !py.starImports.includes(dotted(py, from)))
    py.starImports.push(dotted(py, from));
  return statement.children
    .filter(({ field }) => field === 'name')
    .map((item) => {
      const [path, alias] = [item.get('name') ?? item, item.get('alias')];
      const name = dotted(py, path);
      if (from) return { node: alias ?? path, request: { specifier: dotted(py, from), member: name } };
      if (alias) return { node: alias, request: { specifier: name } };
      const parts = name.split('.');
      for (let count = 2; count <= parts.length; count++) py.dottedModules.add(parts.slice(0, count).join('.'));
      return { node: path.children[0] ?? path, request: { specifier: parts[0] ?? name } };
    });
}

/** The names that a `case` pattern captures. */
function capturedNames(pattern: SyntaxNode): SyntaxNode[] {
  const { type, children } = pattern;
  if (type === 'identifier') return [pattern];
  if (type === 'dotted_name') return children.length === 1 ? children : [];
  return (type === 'class_pattern' || type === 'keyword_pattern' ? children.slice(1) : children).flatMap(capturedNames);
}

function collect(py: Lowering, node: SyntaxNode, binders: Binder[], outer: Set<string>): void {
  const bind = (names: SyntaxNode[]) => binders.push(...names.map((name) => ({ node: name })));
  switch (node.type) {
    case 'function_definition':
    case 'class_definition':
      binders.push({ node: node.get('name') ?? node, isDefinition: true });
      return;
    case 'lambda':
      return;
    case 'import_statement':
    case 'import_from_statement':
      binders.push(...importsOf(py, node));
      return;
    case 'global_statement':
    case 'nonlocal_statement':
      for (const name of node.children.map((child) => py.text(child))) {
        outer.add(name);
        if (node.type === 'global_statement') py.declareGlobal(name);
      }
      return;
    case 'case_pattern':
      bind(capturedNames(node));
      return;
    case 'assignment':
      // In a class, an annotation alone makes no name, and the outer one is still seen.
      if (node.get('right') || !py.scope.isClass) bind(targetNames(node.get('left')));
      break;
    case 'augmented_assignment':
    case 'for_statement':
    case 'type_alias_statement':
      bind(targetNames(node.type === 'type_alias_statement' ? node.get('left')?.children[0] : node.get('left')));
      break;
    case 'named_expression':
      bind(targetNames(node.get('name')));
      break;
    case 'as_pattern':
      bind(targetNames(node.get('alias')));
      break;
  }
  for (const child of node.children) if (child.children.length > 0) collect(py, child, binders, outer);
}

/** Declares every name that a body binds, as each is local from the body's start. Gives where each is first bound. */
export function declareNames(py: Lowering, body: SyntaxNode[], parameters: SyntaxNode[] = []): Map<string, SyntaxNode> {
  const binders: Binder[] = parameters.map((node) => ({ node, isDefinition: true }));
  const outer = new Set<string>();
  for (const statement of body) collect(py, statement, binders, outer);

  const byName = new Map<string, Binder[]>();
  for (const binder of binders) append(byName, py.text(binder.node), binder);
  const declared = new Map<string, SyntaxNode>();
  for (const [name, [first, ...others]] of byName) {
    if (!first || (outer.has(name) && py.scope.parent)) continue;
    const { node, request, isDefinition = false } = first;
    const isSameImport = ({ request: other }: Binder) =>
      other?.specifier === request?.specifier && other?.member === request?.member;
    if (request && others.every(isSameImport)) py.scope.bindings.set(name, { import: request });
    else py.declare(name, isDefinition && others.length === 0);
    declared.set(name, node);
  }
  return declared;
}
