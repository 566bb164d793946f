import type { Verifier } from '../trial.ts';
import { code, command, template } from './execution.ts';
import { nosql } from './nosql.ts';
import { browserRedirect, redirect } from './redirect.ts';
import { sql } from './sql.ts';
import { ssrf } from './ssrf.ts';
import { traversal } from './traversal.ts';
import { domXss, reflectedXss } from './xss.ts';

/** By rule. Those that run code come first, because at one input they explain what the others would see. */
export const verifiers = new Map<string, Verifier>([
  ['command-injection', command],
  ['code-injection', code],
  ['template-injection', template],
  ['sql-injection', sql],
  ['nosql-injection', nosql],
  ['path-traversal', traversal],
  ['ssrf', ssrf],
  ['open-redirect', redirect],
  ['reflected-xss', reflectedXss],
  ['dom-xss', domXss],
  ['browser-redirect', browserRedirect],
]);

export const RUNS_CODE = ['command-injection', 'code-injection', 'template-injection'];
export const IN_BROWSER = ['dom-xss', 'browser-redirect'];
