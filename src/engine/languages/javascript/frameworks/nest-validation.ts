import { NONE, Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import type { LinkedFunction } from '../../../link/program.ts';
import type { DeclaredInput } from '../../../routes/adapter.ts';
import { ALL_KINDS, kindSet } from '../../../rules/kinds.ts';
import { knownOfPattern } from '../../../taint/checks.ts';
import { scalarParameter } from '../tags.ts';
import { type Decorator, decoratorsOf, exportName } from './decorators.ts';

const PARTS = new Map([
  ['Body', 'body'],
  ['Query', 'query'],
  ['Param', 'path'],
]);
const NARROWS =
  /^(Is(Int|Number|NumberString|Positive|Negative|Decimal|Boolean|BooleanString|Date|DateString|ISO8601|UUID|MongoId|Enum|In|Alpha|Alphanumeric|Hexadecimal|Port)|Min|Max|Equals)$/;
const TEXT = /^(Is(String|Email|Url|JSON|JWT|Base64|FQDN|IP|PhoneNumber|StrongPassword)|(Min|Max)?Length|Matches)$/;
const OBJECT_KINDS = kindSet('assignment', 'prototype');

type Check = Pick<DeclaredInput, 'shape' | 'clears'>;

/** What `ValidationPipe` leaves of a handler's parameters, going by their class-validator classes. */
export class NestValidation {
  /** The parameters whose input is declared field by field, or is harmless. */
  readonly checked = new Set<number>();
  /** For each package's root, the pipes that are on no decorator, and so are the app's. */
  private readonly globalPipes = new Map<string, number>();

  constructor(private readonly linked: Linked) {
    const { program } = linked;
    const isOnDecorator = (call: number) => program.users(call).some((user) => program.op(user) === Op.Decorate);
    for (let value = 0; value < program.size; value++) {
      if (!this.isPipe(value)) continue;
      const isGlobal = (user: number) =>
        program.op(user) === Op.Define ||
        (program.isCall(user) && program.operand(user, 0) !== value && !isOnDecorator(user));
      if (program.users(value).some(isGlobal)) this.globalPipes.set(this.packageOf(value), value);
    }
  }

  inputsOf(controller: LinkedFunction, handler: LinkedFunction): DeclaredInput[] {
    const { linked } = this;
    const around = [handler, controller].flatMap(({ closure }) => decoratorsOf(linked, closure));
    return handler.parameters.flatMap((value, position) => {
      const source = decoratorsOf(linked, handler.closure, position).find(({ name }) => PARTS.has(name ?? ''));
      const part = PARTS.get(source?.name ?? '');
      if (!source || !part) return [];
      const local = [source, ...around].flatMap(({ args }) => args).find((argument) => this.isPipe(argument));
      const pipe = local ?? this.globalPipes.get(this.packageOf(value));
      if (pipe === undefined) return [];
      const name = source.args
        .map((argument) => linked.constants.likely(argument))
        .find((text) => typeof text === 'string');
      // The pipe converts one named value of a path or a query to its declared type.
      if (
        name &&
        part !== 'body' &&
        handler.tags?.includes(scalarParameter(position)) &&
        this.isSet(pipe, 'transform')
      ) {
        this.checked.add(value);
        return [{ value, fields: [], in: part, name }];
      }
      return this.declare(value, part, this.isSet(pipe, 'whitelist'));
    });
  }

  private declare(value: number, part: string, dropsOthers: boolean): DeclaredInput[] {
    const { program } = this.linked;
    const annotation = program.users(value).find((user) => program.op(user) === Op.Annotate);
    const fields = annotation === undefined ? undefined : this.fieldsOf(program.operand(annotation, 1), new Set());
    if (!fields?.some(([, rules]) => rules.length > 0)) return [];
    this.checked.add(value);
    const named = fields
      .filter(([, rules]) => rules.length > 0 || !dropsOthers)
      .map(([name, rules]) => ({ value, fields: [name], in: part, name, ...this.checkOf(rules, part) }));
    const others: DeclaredInput = { value, fields: [], in: part, shape: 'object', clears: ALL_KINDS & ~OBJECT_KINDS };
    return dropsOthers ? named : [...named, others];
  }

  /** The fields of a class and of its parents, each with its rules. Undefined if one of them can't be read. */
  private fieldsOf(node: number, seen: Set<number>): [string, Decorator[]][] | undefined {
    const { program, pointsTo } = this.linked;
    const instances = pointsTo.graph.at(node);
    if (instances.length === 0) return undefined;
    const fields: [string, Decorator[]][] = [];
    for (const instance of instances) {
      if (pointsTo.tokens.api(instance)) return undefined;
      if (!pointsTo.tokens.isValue(instance) || seen.has(instance)) continue;
      seen.add(instance);
      const uses = program.users(instance).filter((user) => program.operand(user, 0) === instance);
      const reads = uses.filter((user) => program.op(user) === Op.Load);
      // A class with no decorated field leaves no record of its fields.
      const parents = uses.filter((user) => program.op(user) === Op.Inherit);
      if (reads.length === 0 && parents.length === 0) return undefined;
      for (const read of reads) {
        const rules = decoratorsOf(this.linked, read, NONE, 'class-validator');
        fields.push([program.nameOf(read), rules.filter(({ name, value }) => name ?? !exportName(this.linked, value))]);
      }
      for (const parent of parents) {
        const inherited = this.fieldsOf(program.operand(parent, 1), seen);
        if (!inherited) return undefined;
        fields.push(...inherited);
      }
    }
    return fields;
  }

  private checkOf(rules: Decorator[], part: string): Check {
    const has = (pattern: RegExp) => rules.some(({ name }) => pattern.test(name ?? ''));
    const unchecked: Check = { shape: part === 'path' ? 'string' : 'any' };
    if (has(/^ValidateIf$/)) return unchecked;
    if (has(NARROWS)) return {};
    if (has(/^ValidateNested$/)) return { shape: 'any', clears: kindSet('nosql') | OBJECT_KINDS };
    const [pattern] = rules.find(({ name }) => name === 'Matches')?.args ?? [];
    if (pattern !== undefined) return { shape: 'string', clears: knownOfPattern(this.linked, pattern, true) };
    return has(TEXT) ? { shape: 'string' } : unchecked;
  }

  private isPipe(value: number): boolean {
    return exportName(this.linked, value) === 'ValidationPipe';
  }

  private isSet(pipe: number, option: string): boolean {
    const { program, constants } = this.linked;
    const settings = (program.isCall(pipe) ? program.arguments(pipe) : []).flatMap((options) =>
      constants.field(options, option),
    );
    return settings.some((setting) => setting < program.size && constants.likely(setting) === true);
  }

  private packageOf(value: number): string {
    return this.linked.resolver.packageOf(this.linked.program.functionOf(value).file.path).root;
  }
}
