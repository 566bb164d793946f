import { NONE, Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import { Field, type LinkedFunction } from '../../../link/program.ts';
import { describe } from '../../../report/describe.ts';
import { type Adapter, type Endpoint, joinRoute } from '../../../routes/adapter.ts';
import { ALL_KINDS } from '../../../rules/kinds.ts';

const HTTP_METHODS = ['Get', 'Post', 'Put', 'Patch', 'Delete', 'Head', 'Options', 'All'];
const OTHER_METHODS = new Map([
  ['Query', 'QUERY'],
  ['Mutation', 'MUTATION'],
  ['SubscribeMessage', 'EVENT'],
]);
const SCALAR_PIPE = /^Parse(Int|Float|Bool|UUID|Enum|Date)Pipe$/;

/** The name under which NestJS exports a value, or the function that it is the result of. */
function nestName({ program }: Linked, value: number): string | undefined {
  const callee = program.isCall(value) ? program.operand(value, 0) : value;
  const isMember = program.op(callee) === Op.Load;
  const imported = isMember ? program.operand(callee, 0) : callee;
  const request = program.op(imported) === Op.Import ? program.imports[program.data(imported)]?.request : undefined;
  if (!request?.specifier.startsWith('@nestjs/')) return undefined;
  return isMember ? program.nameOf(callee) : request.member;
}

/** The decorators of a class or a method, or of one of its parameters. */
function decoratorsOf(linked: Linked, closure: number, parameter = NONE) {
  const { program } = linked;
  return program
    .users(closure)
    .filter((user) => program.op(user) === Op.Decorate && program.data(user) === parameter)
    .map((user) => program.operand(user, 0))
    .map((value) => ({
      value,
      name: nestName(linked, value),
      args: program.isCall(value) ? program.arguments(value) : [],
    }));
}

function pathOf({ constants, program }: Linked, [first]: number[]): string {
  const value =
    first === undefined ? undefined : (constants.field(first, 'path').find((node) => node < program.size) ?? first);
  return value === undefined ? '' : String(constants.likely(value) ?? constants.elements(value)[0] ?? '');
}

function guardsOf(linked: Linked, closure: number): string[] {
  return decoratorsOf(linked, closure)
    .flatMap(({ name, args, value }) => (name === 'UseGuards' ? args : name ? [] : [value]))
    .map((value) => describe(linked.program, value));
}

function endpointsOf(linked: Linked, controller: LinkedFunction): Endpoint[] {
  const { pointsTo, calls } = linked;
  const marker = decoratorsOf(linked, controller.closure).find(({ name }) =>
    /^(Controller|Resolver|WebSocketGateway)$/.test(name ?? ''),
  );
  if (!marker) return [];
  const instances = pointsTo.graph.at(pointsTo.heap.field(controller.closure, Field.instance));
  const methods = instances
    .flatMap((instance) => [...pointsTo.heap.fields(instance).values()])
    .flatMap((node) => calls.functionsAt(node));
  return methods.flatMap((handler) =>
    decoratorsOf(linked, handler.closure).flatMap(({ name = '', args }) => {
      const isHttp = HTTP_METHODS.includes(name);
      const method = isHttp ? name.toUpperCase() : OTHER_METHODS.get(name);
      const path = isHttp
        ? joinRoute(pathOf(linked, marker.args), pathOf(linked, args))
        : pathOf(linked, args) || handler.name.replace(/^.*\./, '');
      const guards = [...guardsOf(linked, controller.closure), ...guardsOf(linked, handler.closure)];
      return method ? [{ method, path, framework: '@nestjs/common', handler, guards, schemas: new Map() }] : [];
    }),
  );
}

export function nestAdapter(): Adapter {
  return {
    endpoints: (linked) =>
      linked.program.files
        .filter(({ module }) => module.imports.some(({ specifier }) => specifier.startsWith('@nestjs/')))
        .flatMap(({ firstFunction, module }) =>
          linked.program.functions.slice(firstFunction + 1, firstFunction + module.functions.length),
        )
        .flatMap((candidate) => endpointsOf(linked, candidate)),
    clears(linked, source) {
      const { program } = linked;
      if (program.op(source) !== Op.Parameter) return 0;
      const decorators = decoratorsOf(linked, program.functionOf(source).closure, program.data(source));
      const pipes = decorators.flatMap(({ args }) => args).map((argument) => nestName(linked, argument) ?? '');
      return pipes.some((pipe) => SCALAR_PIPE.test(pipe)) ? ALL_KINDS : 0;
    },
  };
}
