import type { Duplex } from 'node:stream';

/** Joins two connections. When one goes, the other first delivers what it was given. */
export function splice(a: Duplex, b: Duplex): void {
  for (const [from, to] of [
    [a, b],
    [b, a],
  ] as const) {
    from.on('error', () => from.destroy());
    from.on('close', () => (to.writableFinished ? to.destroy() : to.once('finish', () => to.destroy()).end()));
    from.pipe(to);
  }
}
