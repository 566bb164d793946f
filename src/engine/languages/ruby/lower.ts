import { EXPORTS, type IrModule } from '../../ir/ir.ts';
import { words } from '../emitter.ts';
import type { SyntaxFilter, SyntaxNode } from '../syntax.ts';
import { lowerBody } from './control.ts';
import { Lowering } from './lowering.ts';
import { MAIN } from './names.ts';

export const syntaxFilter: SyntaxFilter = {
  dropped: words('comment empty_statement uninterpreted alias undef heredoc_end'),
  leaves: words(`
    identifier constant instance_variable class_variable global_variable simple_symbol hash_key_symbol integer float
    string_content heredoc_content escape_sequence heredoc_beginning self nil true false setter operator`),
  tokens: words('+ - * / % << && || and or ! not == != === =~ !~ < <= > >= += ||= &&='),
  tokenParents: words('binary unary operator_assignment'),
  lists: words('program body_statement block_body then else argument_list array hash string interpolation'),
  inert: [],
};

/** Lists the file's methods, and takes each heredoc's body from where it stands to where it is opened. */
function survey(rb: Lowering, root: SyntaxNode): void {
  const [openings, bodies, pending]: [SyntaxNode[], SyntaxNode[], SyntaxNode[]] = [[], [], [root]];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'method' || node.type === 'singleton_method') rb.methods.add(rb.text(node.get('name')));
    else if (node.type === 'heredoc_beginning') openings.push(node);
    else if (node.type === 'heredoc_body') bodies.push(node);
    for (const child of node.children) pending.push(child);
    if (node.find('heredoc_body')) node.children = node.children.filter(({ type }) => type !== 'heredoc_body');
  }
  for (const nodes of [openings, bodies]) nodes.sort((a, b) => a.start - b.start);
  for (const [index, body] of bodies.entries()) rb.heredocs.set(openings[index] ?? body, body);
}

export function lower(root: SyntaxNode, source: string): IrModule {
  const rb = new Lowering(source);
  survey(rb, root);
  rb.define(rb.exported, MAIN, rb.main, rb.code.info);
  lowerBody(rb, root);
  rb.code.info.tags = rb.tags;
  rb.code.finish();
  return rb.module.finish(source);
}

export function lowerTemplate(root: SyntaxNode, source: string): IrModule {
  const rb = new Lowering(source);
  rb.isTemplate = true;
  survey(rb, root);
  const top = rb.code.info;
  const template = rb.inFunction('The template', { start: 0, end: source.length }, false, () => {
    rb.declare('self', rb.code.parameter(top), top);
    lowerBody(rb, root);
  });
  // The file's own value is its first instruction.
  rb.store(0, EXPORTS, template, top);
  rb.code.finish();
  return rb.module.finish(source);
}
