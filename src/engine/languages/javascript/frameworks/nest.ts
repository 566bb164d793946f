import { Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import { Field, type LinkedFunction } from '../../../link/program.ts';
import { describe } from '../../../report/describe.ts';
import { type Adapter, type Endpoint, joinRoute } from '../../../routes/adapter.ts';
import { ALL_KINDS } from '../../../rules/kinds.ts';
import { scalarParameter } from '../tags.ts';
import { decoratorsOf, exportName } from './decorators.ts';
import { NestValidation } from './nest-validation.ts';

const HTTP_METHODS = ['Get', 'Post', 'Put', 'Patch', 'Delete', 'Head', 'Options', 'All'];
const OTHER_METHODS = new Map([
  ['Query', 'QUERY'],
  ['Mutation', 'MUTATION'],
  ['SubscribeMessage', 'EVENT'],
]);
const SCALAR_PIPE = /^Parse(Int|Float|Bool|UUID|Enum|Date)Pipe$/;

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

function endpointsOf(linked: Linked, controller: LinkedFunction, validation: NestValidation): Endpoint[] {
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
      if (!method) return [];
      const inputs = validation.inputsOf(controller, handler);
      return [{ method, path, framework: '@nestjs/common', handler, guards, schemas: new Map(), inputs }];
    }),
  );
}

export function nestAdapter(): Adapter {
  let validation: NestValidation | undefined;
  return {
    endpoints: (linked) =>
      linked.program.files
        .filter(({ module }) => module.imports.some(({ specifier }) => specifier.startsWith('@nestjs/')))
        .flatMap(({ firstFunction, module }) =>
          linked.program.functions.slice(firstFunction + 1, firstFunction + module.functions.length),
        )
        .flatMap((candidate) => {
          validation ??= new NestValidation(linked);
          return endpointsOf(linked, candidate, validation);
        }),
    clears(linked, source) {
      const { program } = linked;
      if (program.op(source) !== Op.Parameter) return 0;
      if (validation?.checked.has(source)) return ALL_KINDS;
      const { closure, tags } = program.functionOf(source);
      const decorators = decoratorsOf(linked, closure, program.data(source));
      // GraphQL's schema is made from the declared types, and is enforced.
      if (decorators.some(({ name }) => name === 'Args') && tags?.includes(scalarParameter(program.data(source))))
        return ALL_KINDS;
      const pipes = decorators.flatMap(({ args }) => args).map((argument) => exportName(linked, argument) ?? '');
      return pipes.some((pipe) => SCALAR_PIPE.test(pipe)) ? ALL_KINDS : 0;
    },
  };
}
