import { Op } from '../../../ir/ir.ts';
import type { Linked } from '../../../link/link.ts';
import type { LinkedFunction } from '../../../link/program.ts';
import type { Adapter, Endpoint } from '../../../routes/adapter.ts';
import { ALL_KINDS, type KindSet, kindSet } from '../../../rules/kinds.ts';

const CONVERTS = /^to(Int|Float|Boolean|Date)$/;
const NARROWS = /^is(Int|Float|Numeric|Decimal|Boolean|UUID|MongoId|Alpha|Alphanumeric|Hexadecimal|In|ISO8601|Port)$/;
const PARTS: Record<string, string> = { body: 'body', query: 'query', param: 'params', cookie: 'cookies' };

/** The name under which express-validator exports a value. */
function exportedAs({ program, constants }: Linked, value: number): string | undefined {
  const origin = constants.origin(value);
  const isMember = program.op(origin) === Op.Load;
  const imported = isMember ? constants.origin(program.operand(origin, 0)) : origin;
  const request = program.op(imported) === Op.Import ? program.imports[program.data(imported)]?.request : undefined;
  if (request?.specifier !== 'express-validator') return undefined;
  return isMember ? program.nameOf(origin) : request.member;
}

/** The methods of a chain such as `body('id').trim().isInt()`, if it is one for this field. */
function stepsFor(linked: Linked, middleware: number, part: string, field: string): string[] {
  const { program, constants } = linked;
  const steps: string[] = [];
  for (let call = constants.origin(middleware); program.isCall(call); call = program.operand(call, 1)) {
    const start = exportedAs(linked, program.operand(call, 0));
    const [first] = program.arguments(call);
    if (start === undefined) {
      if (program.op(program.operand(call, 0)) === Op.Load) steps.push(program.nameOf(call));
      continue;
    }
    const fields = first === undefined ? [] : [constants.likely(first), ...constants.elements(first)];
    const isOurs = (start === 'check' || PARTS[start] === part) && fields.includes(field);
    return isOurs && !steps.includes('not') && !steps.includes('if') ? steps : [];
  }
  return [];
}

function readsResult(linked: Linked, { firstValue, endValue }: LinkedFunction): boolean {
  const { program } = linked;
  for (let call = firstValue; call < endValue; call++)
    if (program.isCall(call) && exportedAs(linked, program.operand(call, 0)) === 'validationResult') return true;
  return false;
}

function clearedOn(linked: Linked, { handler, middleware = [] }: Endpoint, part: string, field: string): KindSet {
  const steps = middleware.flatMap((value) => stepsFor(linked, value, part, field));
  if (steps.some((step) => CONVERTS.test(step))) return ALL_KINDS;
  // A validator only records a failure, so it counts if something on the route asks for the result.
  const functions = () => [handler, ...middleware.flatMap((value) => linked.calls.functionsAt(value))];
  if (steps.some((step) => NARROWS.test(step)) && functions().some((each) => readsResult(linked, each)))
    return ALL_KINDS;
  return steps.includes('escape') ? kindSet('html') : 0;
}

/** Chains check a request's fields by name, before the handler reads them. */
export function expressValidatorAdapter(): Adapter {
  return {
    clears(linked, source, endpoints) {
      const { program } = linked;
      const reads = program.users(source);
      const isByField = reads.length > 0 && [source, ...reads].every((value) => program.op(value) === Op.Load);
      if (!isByField || endpoints.length === 0) return 0;
      return endpoints
        .flatMap((route) => reads.map((read) => clearedOn(linked, route, program.nameOf(source), program.nameOf(read))))
        .reduce((common, kinds) => common & kinds);
    },
  };
}
