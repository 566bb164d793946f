import { setTimeout as sleep } from 'node:timers/promises';
import { freshSum, freshWord, type Sum } from '../markers.ts';
import type { Technique, Trial } from '../trial.ts';

/** An app may answer before the work that it started is done. */
export const LATE_EFFECT_MS = 60;

/** The reply holds a result that only running the probe gives. */
export function computes(
  trial: Trial,
  actor: string,
  write: (sum: Sum, word: string) => [payload: string, result: string],
): Technique {
  return async () => {
    const sum = freshSum();
    const [payload, result] = write(sum, freshWord());
    const probe = await trial.send(payload);
    const summary = `${actor} ran the probe: the reply holds ${result}, which the request doesn't.`;
    return trial.shows(probe, result) ? { probe, summary } : undefined;
  };
}

/** Each probe would write a product to a new file in the sandbox's /tmp. All are sent, and then all are checked. */
export function writesFile(trial: Trial, actor: string, writers: ((sum: Sum, file: string) => string)[]): Technique {
  return async () => {
    const tries = [];
    for (const write of writers) {
      const [sum, file] = [freshSum(), `/tmp/${freshWord()}`];
      tries.push({ sum, file, probe: await trial.send(write(sum, file)) });
    }
    await sleep(LATE_EFFECT_MS);
    for (const { sum, file, probe } of tries) {
      if ((await trial.app.box.readFile(file))?.trim() !== sum.product) continue;
      return {
        probe,
        summary: `${actor} ran the probe: it worked out ${sum.text} and wrote ${sum.product} to ${file}.`,
      };
    }
    return undefined;
  };
}
