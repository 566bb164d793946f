import { setTimeout as sleep } from 'node:timers/promises';

/** Runs `work` after each pause, never twice at once. The result stops it, and waits for a run in progress. */
export function repeat(
  pauseMs: number,
  work: () => Promise<void>,
  onError: (error: unknown) => void,
): () => Promise<void> {
  const stop = new AbortController();
  const running = (async () => {
    while (await sleep(pauseMs, true, { signal: stop.signal, ref: false }).catch(() => false)) {
      await work().catch(onError);
    }
  })();
  return () => {
    stop.abort();
    return running;
  };
}
