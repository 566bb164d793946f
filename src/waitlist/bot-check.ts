import type { PublicForm } from '../contract/visitor-calls.ts';
import type { Platform } from '../platform/platform.ts';
import { RequestError } from '../platform/request-error.ts';
import { spendSolution } from './altcha.ts';
import { askTurnstile, isPass } from './turnstile.ts';

async function passesTurnstile({ settings, log }: Platform, token: string, form: PublicForm): Promise<boolean> {
  const verdict = await askTurnstile(settings, token).catch((err) => {
    log.error({ err }, 'The bot check failed to run');
    throw new RequestError(503, "The CAPTCHA can't be checked just now. Try again shortly.");
  });
  return isPass(verdict, form, settings.PUBLIC_URL);
}

/** Refuses the call unless its token is a fresh pass of Turnstile, or of ALTCHA on a server with no Turnstile keys. */
export async function requireHuman(platform: Platform, form: PublicForm, token: string | null | undefined) {
  if (!token) throw new RequestError(400, 'Please complete the CAPTCHA challenge.');
  const passes = platform.settings.TURNSTILE_SECRET_KEY ? passesTurnstile : spendSolution;
  if (await passes(platform, token, form)) return;
  throw new RequestError(400, 'The CAPTCHA is invalid, has expired or was already used. Please complete it again.');
}
