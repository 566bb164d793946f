import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import type { Settings } from '../platform/settings.ts';

const TIMEOUT_MS = 5000;

const verdictSchema = z.object({
  success: z.boolean(),
  hostname: z.string().optional(),
  action: z.string().optional(),
  'error-codes': z.array(z.string()).default([]),
  metadata: z.object({ result_with_testing_key: z.boolean().optional() }).optional(),
});

export type Verdict = z.output<typeof verdictSchema>;

/** Asks Cloudflare about a token, which spends it. Rejects if Cloudflare can't answer, or refuses our secret. */
export async function askTurnstile({ TURNSTILE_URL, TURNSTILE_SECRET_KEY }: Settings, token: string): Promise<Verdict> {
  // With one key for both tries, the second isn't taken for a replay.
  const body = JSON.stringify({ secret: TURNSTILE_SECRET_KEY, response: token, idempotency_key: randomUUID() });
  async function ask() {
    const reply = await fetch(`${TURNSTILE_URL}/turnstile/v0/siteverify`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (reply.status >= 500) throw new Error(`Turnstile answered ${reply.status}.`);
    const verdict = verdictSchema.parse(await reply.json());
    if (verdict['error-codes'].includes('internal-error')) throw new Error('Turnstile had an internal error.');
    return verdict;
  }
  const verdict = await ask().catch(ask);
  if (verdict['error-codes'].some((code) => code.endsWith('-input-secret'))) {
    throw new Error('Turnstile refused TURNSTILE_SECRET_KEY.');
  }
  return verdict;
}

/** A token made on another site, or for another form, doesn't pass. Cloudflare's test keys name neither. */
export function isPass({ success, hostname, action, metadata }: Verdict, form: string, publicUrl?: string): boolean {
  if (metadata?.result_with_testing_key) return success;
  const isOurSite = publicUrl === undefined || hostname === new URL(publicUrl).hostname;
  return success && isOurSite && action === form;
}
