import { EXPORTS, NONE, Op } from '../../ir/ir.ts';
import type { Span } from '../../ir/module-builder.ts';
import type { SyntaxNode } from '../syntax.ts';
import { lowerClass } from './classes.ts';
import { declaredNames } from './declarations.ts';
import { lowerExpression, unwrapExpression } from './expressions.ts';
import { lowerKey } from './keys.ts';
import { type Lowering, typeName, unescapeString } from './lowering.ts';
import { lowerBody, lowerStatement } from './statements.ts';
import { HAS_DEFAULT_EXPORT } from './tags.ts';

const nameOf = (js: Lowering, node: SyntaxNode) => String(lowerKey(js, node));

export function declareImports(js: Lowering, statement: SyntaxNode): void {
  const required = statement.find('import_require_clause');
  const source = (required ?? statement).get('source');
  if (!source) return;
  const specifier = js.string(source);
  for (const part of (required ?? statement.find('import_clause'))?.children ?? []) {
    if (part.type === 'identifier')
      js.declareImport(js.text(part), { specifier, member: required ? undefined : 'default' });
    if (part.type === 'namespace_import' && part.children[0])
      js.declareImport(js.text(part.children[0]), { specifier });
    for (const item of part.type === 'named_imports' ? part.children : []) {
      const name = item.get('name');
      if (name) js.declareImport(js.text(item.get('alias') ?? name), { specifier, member: nameOf(js, name) });
    }
  }
}

/** The text that an expression is known to start with, and whether that is all of it. */
function leadingText(js: Lowering, node: SyntaxNode | undefined): [text: string, isWhole: boolean] | undefined {
  const inner = node && unwrapExpression(node);
  if (inner?.type === 'string') return [js.string(inner), true];
  if (inner?.type === 'template_string') {
    const end = inner.children[0]?.start ?? inner.end - 1;
    return [unescapeString(js.source.slice(inner.start + 1, end)), inner.children.length === 0];
  }
  const left = inner?.get('operator')?.type === '+' ? leadingText(js, inner.get('left')) : undefined;
  return left && [left[0], false];
}

/** Reads `__dirname + '/a'` and `path.join(__dirname, 'a')` as `./a`. */
function pathFromOwnFolder(js: Lowering, node: SyntaxNode): string | undefined {
  const isSum = node.get('operator')?.type === '+';
  const [first, ...rest] = isSum ? [node.get('left'), node.get('right')] : (node.get('arguments')?.children ?? []);
  if (!first || js.text(first) !== '__dirname' || rest.some((part) => part?.type !== 'string')) return undefined;
  return ['.', ...rest.map((part) => js.string(part as SyntaxNode))].join('/');
}

/** Lowers `require(…)` or `import(…)`, if enough of the specifier is known. */
export function lowerRequire(js: Lowering, call: SyntaxNode, argument: SyntaxNode | undefined): number | undefined {
  if (!argument) return undefined;
  const [text, isWhole] = leadingText(js, argument) ?? ['', false];
  const specifier = isWhole ? text : pathFromOwnFolder(js, argument);
  if (specifier !== undefined) return js.import({ specifier }, call);
  if (!text.startsWith('.')) return undefined;

  const loaded = js.code.emit(
    Op.Call,
    [js.read('require', call), js.code.nothing(), lowerExpression(js, argument)],
    NONE,
    call,
  );
  return js.code.emit(Op.Merge, [js.import({ specifier: text, isPrefix: true }, call), loaded], NONE, call);
}

function lowerReexport(js: Lowering, node: SyntaxNode, specifier: string): void {
  const { object } = js.exports;
  const clause = node.find('export_clause');
  const namespace = node.find('namespace_export')?.children.at(-1);
  if (namespace) js.define(object, nameOf(js, namespace), js.import({ specifier }, node), node);
  else if (!clause) js.code.emit(Op.Inherit, [object, js.import({ specifier }, node)], NONE, node);
  for (const item of clause?.children ?? []) {
    const name = item.get('name') ?? item;
    const value = js.import({ specifier, member: nameOf(js, name) }, item);
    js.define(object, nameOf(js, item.get('alias') ?? name), value, item);
  }
}

export function lowerExport(js: Lowering, node: SyntaxNode): void {
  const { object, names } = js.exports;
  const [source, declaration, value] = [node.get('source'), node.get('declaration'), node.get('value')];
  const clause = node.find('export_clause');
  const isDefault = (item: SyntaxNode) => js.text(item.get('alias') ?? item) === 'default';
  if (node.find('default') || clause?.children.some(isDefault))
    js.code.info.tags = [...(js.code.info.tags ?? []), HAS_DEFAULT_EXPORT];
  if (source) lowerReexport(js, node, js.string(source));
  else if (declaration) {
    lowerStatement(js, declaration, node);
    for (const local of declaredNames(js, declaration)) {
      names.push([node.find('default') ? 'default' : local.replace(typeName(''), ''), local, declaration]);
    }
  } else if (value) {
    const exported =
      value.type === 'class' ? lowerClass(js, value, 'default', node) : lowerExpression(js, value, 'default');
    js.define(object, 'default', exported, node);
  } else if (clause) {
    for (const item of clause.children) {
      const name = js.text(item.get('name') ?? item);
      const exported = nameOf(js, item.get('alias') ?? item.get('name') ?? item);
      for (const local of [name, typeName(name)]) if (js.isDeclared(local)) names.push([exported, local, item]);
    }
  } else js.store(js.read('module', node), EXPORTS, lowerExpression(js, node.children.at(-1)), node);
}

/** Next.js gives a page the props that its loader returns. The `next` model says what this call does. */
function handPageToNext(js: Lowering, local: string, span: Span): void {
  const render = js.import({ specifier: 'next', member: 'renderPage' }, span);
  const page = js.load(js.exports.object, 'default', span);
  js.code.emit(Op.Call, [render, js.code.nothing(), js.read(local, span), page], NONE, span);
}

/** Lowers the body of a file or a namespace, whose exports go to the given object. */
export function lowerExporting(js: Lowering, object: number, statements: SyntaxNode[]): void {
  const outer = js.exports;
  js.exports = { object, names: [] };
  js.inScope(() => {
    lowerBody(js, statements);
    for (const [exported, local, span] of js.exports.names) js.define(object, exported, js.read(local, span), span);
    for (const [exported, local, span] of js.exports.names)
      if (exported === 'getServerSideProps') handPageToNext(js, local, span);
  });
  js.exports = outer;
}
