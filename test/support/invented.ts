import { createHash } from 'node:crypto';

let made = 0;

/** Letters and digits that look random, differ with each call, and are the same in each run. */
export function inventedText(length: number): string {
  const bytes = createHash('shake256', { outputLength: 2 * length })
    .update(`invented ${made++}`)
    .digest('base64');
  return bytes.replace(/[^A-Za-z\d]/g, '').slice(0, length);
}
