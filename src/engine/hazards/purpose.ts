import type { Linked } from '../link/link.ts';
import { Surroundings } from './surroundings.ts';

const PASSWORD = /\b(pass ?(word|wd|phrase)s?|pwd|pw)\b(?! (reset|file|policy|hash))/;
const GUARD =
  /\b(pass ?(word|wd|phrase|code)s?|pwd|secrets?|tokens?|nonce|salt|iv|otp|totp|pin|csrf|xsrf|session|sid|credentials?|signature|captcha|remember|(api|access|auth|private|encryption|signing|reset|activation) ?key|(auth|reset|verification|verify|confirmation|confirm|activation|recovery|backup|security|invite|login|sms) code)\b/;
const BOOKKEEPING =
  /\b(e ?tag|cached?|checksum|(gr)?avatar|fingerprint|file ?name|colou?r|revision|version|dedupe?|shard|bucket|lock|content|delay|jitter|timeout|sleep|ttl|expires?|interval|pwned)\b/;
const CREDENTIAL_COOKIE =
  /\b(sess(ion)?( ?id)?|sid|token|jwt|auth\w*|remember|login|user ?(id|name)?|uid|admin|role)\b/;

/** What a hash is for, as far as names show. */
export function purposeOfHash(linked: Linked, call: number): 'password' | 'guard' | 'bookkeeping' | undefined {
  const around = new Surroundings(linked);
  for (const argument of linked.program.arguments(call)) around.back(argument);
  const { before, after } = around.forward(call);
  const names = [...before, ...after];
  if (names.some((name) => BOOKKEEPING.test(name) && !GUARD.test(name))) return 'bookkeeping';
  if (before.some((name) => PASSWORD.test(name))) return 'password';
  // To hash a secret is no sign of it: these hashes are broken for collisions, and still hide what went in.
  return after.some((name) => GUARD.test(name)) ? 'guard' : undefined;
}

/** Whether a random value ends up as something that must not be guessed. */
export function mustBeSecret(linked: Linked, value: number): boolean {
  const { after } = new Surroundings(linked).forward(value, 2, false);
  return after.some((name) => GUARD.test(name) && !BOOKKEEPING.test(name));
}

/** Whether a cookie's name or value suggests that it says who the visitor is. */
export function isCredential(linked: Linked, value: number): boolean {
  const { before } = new Surroundings(linked).back(value).back(linked.constants.origin(value));
  return before.some((name) => CREDENTIAL_COOKIE.test(name)) && !before.some((name) => /\b[cx]srf/.test(name));
}
