import { NONE, Op } from '../../ir/ir.ts';
import type { SyntaxNode } from '../syntax.ts';
import type { Lowering } from './lowering.ts';

const LISTENS = new Set(['on', 'once', 'addListener', 'prependListener']);

/** An event goes by its text, or by the name of the constant that holds it. */
function listenerField(js: Lowering, event: SyntaxNode): string | undefined {
  if (event.type === 'string') return `<on ${js.string(event)}>`;
  const name = js.text(event.get('property') ?? event);
  return /^[A-Z]\w*$/.test(name) ? `<on .${name}>` : undefined;
}

/** An emitter keeps each event's listeners in a field of its own, and `emit` calls that field. */
export function lowerEvent(js: Lowering, call: SyntaxNode, method: string, emitter: number, args: number[]): void {
  if (method !== 'emit' && !LISTENS.has(method)) return;
  const [event] = call.get('arguments')?.children ?? [];
  const [, first, ...others] = args;
  const field = event && listenerField(js, event);
  if (!field || first === undefined) return;
  if (method === 'emit')
    js.code.emit(Op.Call, [js.load(emitter, field, call), js.code.nothing(), first, ...others], NONE, call);
  else js.store(emitter, field, first, call);
}
