import { INSTANCE, NONE, Op } from '../../ir/ir.ts';
import { overload } from '../../ir/typed.ts';
import { defineConstructor, type Holders } from './classes.ts';
import { findAnnotation, type JavaField, parametersOf } from './declarations.ts';
import type { Lowering } from './lowering.ts';
import { lowerParameters } from './methods.ts';
import { declareThis } from './references.ts';
import { lowerStatement } from './statements.ts';
import { annotate } from './types.ts';

// The members that the compiler writes for a record or a class with no constructor, and those that Lombok writes.

const capitalised = (name: string) => name.charAt(0).toUpperCase() + name.slice(1);

function isWritten(java: Lowering, { owner }: Holders, name: string, arity: number): boolean {
  return (owner.methods.get(name) ?? []).some((each) => parametersOf(java, each.get('parameters')).length === arity);
}

function defineGetter(java: Lowering, holders: Holders, name: string, { name: field, node, type }: JavaField): void {
  if (isWritten(java, holders, name, 0)) return;
  const getter = java.inFunction(`${holders.owner.name}.${name}`, node, () =>
    java.return(annotate(java, java.load(java.code.receiver(), field, node), type, node), node),
  );
  java.define(holders.instance, overload(name, 0), getter, node);
}

/** It gives its object back, as a builder's and a chained setter do. */
function defineSetter(java: Lowering, holders: Holders, name: string, field: JavaField): void {
  if (isWritten(java, holders, name, 1)) return;
  const setter = java.inFunction(`${holders.owner.name}.${name}`, field.node, () => {
    const [value = NONE] = lowerParameters(java, [field]);
    java.store(java.code.receiver(), field.name, value, field.node);
    java.return(java.code.receiver(), field.node);
  });
  java.define(holders.instance, overload(name, 1), setter, field.node);
}

function defineFieldConstructor(java: Lowering, holders: Holders, fields: JavaField[]): void {
  const { owner } = holders;
  const closure = java.inFunction(owner.name, owner.node.get('name') ?? owner.node, () => {
    const { code } = java;
    code.info.isClass = true;
    declareThis(java, owner, code.receiver());
    lowerParameters(java, fields);
    lowerStatement(java, owner.members.find(({ type }) => type === 'compact_constructor_declaration')?.get('body'));
    for (const { name, node } of fields) {
      const parameter = java.local(name);
      if (parameter) java.store(code.receiver(), name, code.read(parameter), node);
    }
  });
  defineConstructor(java, holders, [fields.length], closure);
}

/** A builder is read as the object that it will build. */
function defineBuilder(java: Lowering, holders: Holders, fields: JavaField[]): void {
  const { owner, type, instance } = holders;
  const span = owner.node.get('name') ?? owner.node;
  for (const field of fields) defineSetter(java, holders, field.name, field);
  for (const name of ['build', 'toBuilder']) {
    const same = java.inFunction(`${owner.name}.${name}`, span, () => java.return(java.code.receiver(), span));
    java.define(instance, overload(name, 0), same, span);
  }
  const start = java.inFunction(`${owner.name}.builder`, span, () => {
    const builder = java.newObject(span);
    java.code.emit(Op.Annotate, [builder, java.load(java.classNamed(owner.name, span), INSTANCE, span)], NONE, span);
    java.return(builder, span);
  });
  java.define(type, overload('builder', 0), start, span);
}

export function defineGenerated(java: Lowering, holders: Holders): void {
  const { owner } = holders;
  const hasLombok = java.names.imports('lombok') || java.source.includes('@lombok.');
  const has = (names: RegExp, field?: JavaField) =>
    hasLombok && findAnnotation(java, [...owner.annotations, ...(field?.annotations ?? [])], names) !== undefined;
  const isRecord = owner.node.type === 'record_declaration';
  const fields = [...owner.fields.values()].filter(({ isStatic }) => !isStatic);
  for (const field of fields) {
    const prefix = field.type?.name === 'boolean' ? 'is' : 'get';
    if (isRecord) defineGetter(java, holders, field.name, field);
    if (has(/^(Data|Value|Getter)$/, field)) defineGetter(java, holders, prefix + capitalised(field.name), field);
    if (has(/^(Data|Setter)$/, field)) defineSetter(java, holders, `set${capitalised(field.name)}`, field);
  }
  if (has(/^(Super)?Builder$/)) defineBuilder(java, holders, fields);

  const written = owner.members.filter(({ type }) => type === 'constructor_declaration');
  const arities = new Set(written.map((each) => parametersOf(java, each.get('parameters')).length));
  const lists = [
    (isRecord || has(/^(Value|AllArgsConstructor)$/)) &&
      fields.filter((field) => !(field.isFinal && field.initialiser)),
    has(/^(Data|RequiredArgsConstructor)$/) && fields.filter((field) => field.isFinal && !field.initialiser),
    (written.length === 0 || has(/^NoArgsConstructor$/)) && owner.node.type !== 'interface_declaration' && [],
  ];
  for (const list of lists) {
    if (!list || arities.has(list.length)) continue;
    arities.add(list.length);
    defineFieldConstructor(java, holders, list);
  }
  if (has(/^(Slf4j|Log4j2?|Log|CommonsLog)$/)) {
    const logger = java.load(java.classNamed('org.slf4j.Logger', owner.node), INSTANCE, owner.node);
    for (const holder of [holders.type, holders.instance]) java.store(holder, 'log', logger, owner.node);
  }
}
