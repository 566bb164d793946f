import { EXPORTS, type IrModule, NONE, Op } from '../../../ir/ir.ts';
import type { FrontEnd } from '../../language.ts';
import type { SyntaxNode } from '../../syntax.ts';
import { lowerExpression } from '../expressions.ts';
import { syntaxFilter } from '../lower.ts';
import { Lowering } from '../lowering.ts';
import { MEMBERS } from './names.ts';
import { translate } from './translate.ts';

function lower(root: SyntaxNode, source: string): IrModule {
  const py = new Lowering(source);
  const top = py.code.info;
  const module = py.code.emit(Op.Module, [], NONE, top);
  for (const [name, member] of MEMBERS) py.scope.bindings.set(name, { import: { specifier: '<template>', member } });
  py.store(module, EXPORTS, lowerExpression(py, root.children[0]?.children[0], 'The template'), top);
  py.code.finish();
  return py.module.finish(source);
}

/** A Jinja or Django template is read as a Python function of its data. The two differ too little to tell apart. */
export const pythonTemplates: FrontEnd = {
  language: 'python',
  grammars: { '<jinja>': ['python'] },
  translate,
  filter: syntaxFilter,
  lower,
};
