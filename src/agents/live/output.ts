import type { Visitors } from './visitors.ts';

const MAX_SHOWN = 6000;
/** Far more is masked than is shown, so that the cut leaves no half of a secret in view. */
export const MAX_KEPT = 64 * 1024;

/** What the app or a script gave, as the model gets it. */
export function bounded(text: string, visitors: Visitors): string {
  const hidden = visitors.hide(text.slice(0, MAX_KEPT));
  return hidden.length > MAX_SHOWN ? `${hidden.slice(0, MAX_SHOWN)}\n(The rest was cut.)` : hidden;
}
