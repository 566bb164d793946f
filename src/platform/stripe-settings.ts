import * as z from 'zod';

/** Stripe's client takes a host and a port, but no path. */
function isHost(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && [`${url.origin}/`, `${url.origin}/v1`].includes(url.href);
}

export const stripeSettings = {
  STRIPE_SECRET_KEY: z
    .string()
    .regex(/^(?!pk_|whsec_)[\x21-\x7e]+$/, 'must be a secret or restricted key, which starts with sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: z
    .string()
    .refine(isHost, 'must be an http or https address with no path, such as https://api.stripe.com')
    .default('https://api.stripe.com'),
};
