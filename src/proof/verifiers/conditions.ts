import { randomInt } from 'node:crypto';
import type { Sent } from '../web/session.ts';

const ROUNDS = 6;

/** A reply without what changes by itself or echoes a marker: long numbers, times and tokens. */
export function shapeOf({ reply: { status, headers, body } }: Sent): string {
  const text = `${headers.location ?? ''}\n${body}`
    .replace(/[\w-]{16,}/g, (word) => (/\d|[a-z][A-Z].*[a-z][A-Z]/.test(word) ? '#' : word))
    .replace(/\d+:\d\d(:\d\d)?(\.\d+)?|\d{4,}/g, '#');
  return `${status}\n${text}`;
}

/**
 * Whether the reply follows a condition's truth. After the first pair the truths come in a random order, so a reply
 * that follows a count, a clock or chance doesn't pass.
 */
export async function followsCondition(
  send: (isTrue: boolean) => Promise<Sent>,
): Promise<{ probe: Sent; contrast: Sent } | undefined> {
  const [probe, contrast] = [await send(true), await send(false)];
  if (shapeOf(probe) === shapeOf(contrast) || probe.reply.status === 0) return undefined;
  for (let round = 0; round < 2 * ROUNDS; round++) {
    const isTrue = round < 2 ? round === 1 : randomInt(2) === 1;
    if (shapeOf(await send(isTrue)) !== shapeOf(isTrue ? probe : contrast)) return undefined;
  }
  return { probe, contrast };
}
