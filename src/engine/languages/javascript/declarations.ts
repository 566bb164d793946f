import type { SyntaxNode } from '../syntax.ts';
import { lowerFunction } from './functions.ts';
import { type Lowering, typeName } from './lowering.ts';
import { declareImports } from './modules.ts';

const FUNCTION_DECLARATIONS = new Set(['function_declaration', 'generator_function_declaration']);

/** Statements that can hold a `var` of the function around them. */
const VAR_HOLDERS = new Set([
  ...['statement_block', 'if_statement', 'else_clause', 'for_statement', 'for_in_statement', 'while_statement'],
  ...['do_statement', 'try_statement', 'catch_clause', 'finally_clause', 'switch_statement', 'switch_body'],
  ...['switch_case', 'switch_default', 'labeled_statement', 'with_statement', 'export_statement', 'ERROR'],
]);

/** The names that a parameter or the left side of a declaration binds. */
export function boundNames(js: Lowering, pattern: SyntaxNode | undefined): string[] {
  switch (pattern?.type) {
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return [js.text(pattern)];
    case 'pair_pattern':
      return boundNames(js, pattern.get('value'));
    case 'assignment_pattern':
    case 'object_assignment_pattern':
      return boundNames(js, pattern.get('left'));
    case 'required_parameter':
    case 'optional_parameter':
      return boundNames(js, pattern.get('pattern'));
    case 'variable_declarator':
      return boundNames(js, pattern.get('name'));
    case 'object_pattern':
    case 'array_pattern':
    case 'rest_pattern':
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration':
      return pattern.children.flatMap((child) => boundNames(js, child));
    default:
      return [];
  }
}

/** The names that a statement declares in its block. */
export function declaredNames(js: Lowering, statement: SyntaxNode): string[] {
  const name = statement.get('name');
  switch (statement.type) {
    case 'interface_declaration':
    case 'type_alias_declaration':
      return name ? [typeName(js.text(name))] : [];
    case 'function_declaration':
    case 'generator_function_declaration':
    case 'class_declaration':
    case 'abstract_class_declaration':
    case 'enum_declaration':
    case 'internal_module':
      return name ? [js.text(name)] : [];
    case 'expression_statement':
      return statement.children[0]?.type === 'internal_module' ? declaredNames(js, statement.children[0]) : [];
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration':
      return boundNames(js, statement);
    default:
      return [];
  }
}

/** Declares a function's `var` names, wherever in its body they are. */
export function declareVars(js: Lowering, node: SyntaxNode): void {
  for (const child of node.children) {
    const isLoopVar = child.type === 'for_in_statement' && child.find('var');
    const pattern = isLoopVar ? child.get('left') : child.type === 'variable_declaration' ? child : undefined;
    for (const name of boundNames(js, pattern)) js.declare(name);
    if (VAR_HOLDERS.has(child.type)) declareVars(js, child);
  }
}

function unwrap(statement: SyntaxNode): SyntaxNode[] {
  if (statement.type === 'ERROR') return statement.children.flatMap(unwrap);
  return [(statement.type === 'export_statement' && statement.get('declaration')) || statement];
}

/** Declares a block's names and makes its functions, as both exist before its first statement runs. */
export function hoist(js: Lowering, block: SyntaxNode[]): void {
  const statements = block.flatMap(unwrap);
  for (const statement of statements) {
    if (statement.type === 'import_statement') declareImports(js, statement);
    if (statement.type === 'variable_declaration') continue;
    const isConstant = statement.type === 'lexical_declaration' && js.source.startsWith('const', statement.start);
    for (const name of declaredNames(js, statement)) js.declare(name, isConstant);
  }
  for (const statement of statements) {
    const name = FUNCTION_DECLARATIONS.has(statement.type) && statement.get('name');
    if (name) js.write(js.text(name), lowerFunction(js, statement), name);
  }
}
