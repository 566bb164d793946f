import { createPrivateKey } from 'node:crypto';
import { z } from 'zod';

/** Takes a PEM as it is, with its line ends written `\n` or lost, or in base64. Undefined if it is no RSA key. */
function readPrivateKey(text: string): string | undefined {
  const pem = text.includes('-----BEGIN') ? text : Buffer.from(text, 'base64').toString();
  const [, begin, body, end] = /(-----BEGIN [A-Z ]+-----)([^-]+)(-----END [A-Z ]+-----)/.exec(pem) ?? [];
  try {
    const key = createPrivateKey(`${begin}\n${body?.replace(/\\[rn]|\s/g, '')}\n${end}\n`);
    return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : undefined;
  } catch {
    return undefined;
  }
}

function address(example: string) {
  const error = `must be an http or https address, such as ${example}`;
  return z.url({ protocol: /^https?$/, error, normalize: true }).transform((url) => url.replace(/\/+$/, ''));
}

export const githubSettings = {
  APP_ID: z
    .string()
    .regex(/^[1-9]\d{0,14}$/, "must be the number on the App's settings page")
    .transform(Number)
    .optional(),
  PRIVATE_KEY: z
    .string()
    .transform(readPrivateKey)
    .pipe(z.string("must be the contents of the App's .pem file, as they are or in base64"))
    .optional(),
  WEBHOOK_SECRET: z
    .string()
    .refine((secret) => secret !== 'development', 'must not be "development", which is the default that everyone knows')
    .optional(),
  GITHUB_CLIENT_ID: z.string().optional(),
  GITHUB_CLIENT_SECRET: z.string().optional(),
  GITHUB_URL: address('https://github.example.com').default('https://github.com'),
  GITHUB_API_URL: address('https://github.example.com/api/v3').optional(),
  GITHUB_ACCOUNTS: z
    .string()
    .transform((text) => [...(text.toLowerCase().match(/[^\s,]+/g) ?? [])])
    .refine(
      (names) => names.length > 0 && names.every((name) => /^[\w.-]+$/.test(name)),
      'must list user or organisation names, such as acme,acme-labs',
    )
    .optional(),
  GITHUB_ACCESS_SECONDS: z
    .string()
    .regex(/^\d{1,4}$/, 'must be a whole number from 0 to 9999')
    .transform(Number)
    .default(60),
};

/** If the first is set, the others must be. */
const needs = [
  ['APP_ID', 'PRIVATE_KEY', 'WEBHOOK_SECRET'],
  ['PRIVATE_KEY', 'APP_ID'],
  ['GITHUB_CLIENT_ID', 'GITHUB_CLIENT_SECRET', 'APP_ID'],
  ['GITHUB_CLIENT_SECRET', 'GITHUB_CLIENT_ID'],
] as const;

export function checkGitHubSettings(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  for (const [given, ...others] of needs) {
    for (const name of others.filter((other) => settings[given] && !settings[other])) {
      context.addIssue({ code: 'custom', path: [name], message: `must be set, since ${given} is` });
    }
  }
}
