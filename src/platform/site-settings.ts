import * as z from 'zod';

const address = z.email({ pattern: z.regexes.html5Email, error: 'must be one address, such as help@example.com' });
const link = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

const team = z
  .string()
  .transform((text) => text.split(';').filter((person) => person.trim()))
  .transform((people) =>
    people.map((person) => {
      const [name = '', ...role] = person.split(':');
      return { name: name.trim(), role: role.join(':').trim() };
    }),
  )
  .refine((people) => people.every(({ name }) => name), 'must be written as "Name: role; Name: role"');

/** Mail, the bot check, and what the public pages say about whoever runs this server. */
export const siteSettings = {
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, hostname: /./, error: 'must look like smtps://user:password@mail.example.com:465' })
    .optional(),
  MAIL_FROM: address.optional(),
  SUPPORT_EMAIL: address.optional(),
  TURNSTILE_SITE_KEY: z.string().optional(),
  TURNSTILE_SECRET_KEY: z.string().optional(),
  TURNSTILE_URL: link.transform((text) => new URL(text).origin).default('https://challenges.cloudflare.com'),
  TEAM: team.default([]),
  DEMO_VIDEO_URL: link.optional(),
  COMMUNITY_CHAT_URL: link.optional(),
  LEGAL_ENTITY: z.string().optional(),
};

export function checkSiteSettings(
  { TURNSTILE_SITE_KEY, TURNSTILE_SECRET_KEY }: { TURNSTILE_SITE_KEY?: string; TURNSTILE_SECRET_KEY?: string },
  context: z.RefinementCtx,
): void {
  if (Boolean(TURNSTILE_SITE_KEY) === Boolean(TURNSTILE_SECRET_KEY)) return;
  const [missing, given] = TURNSTILE_SITE_KEY ? ['SECRET', 'SITE'] : ['SITE', 'SECRET'];
  context.addIssue({
    code: 'custom',
    path: [`TURNSTILE_${missing}_KEY`],
    message: `must be set with TURNSTILE_${given}_KEY`,
  });
}
