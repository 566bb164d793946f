import type { Settings } from './settings.ts';

export interface Letter {
  to: string;
  subject: string;
  text: string;
  replyTo?: string;
}

export interface Mail {
  /** False without SMTP_URL. `send` and `check` then reject. */
  isSet: boolean;
  /** Where mail for the operator goes. */
  operatorAddress: string;
  /** Sends plain text to one address. It waits for the mail server, so never call it inside a transaction. */
  send(letter: Letter): Promise<void>;
  /** Connects and signs in, and sends nothing. */
  check(): Promise<void>;
}

const TIMEOUT_MS = 10_000;
// No spaces, quotes, commas or brackets, so that one value can't name a second recipient or start a header.
const ONE_ADDRESS = /^[^\s\p{Cc}"(),:;<>@[\\\]]+@[^\s\p{Cc}"(),:;<>@[\\\]]+$/u;

function mailbox(address: string) {
  if (!ONE_ADDRESS.test(address)) throw new Error('Mail goes only to one plain address, such as name@example.com.');
  return { name: '', address };
}

function senderOf({ MAIL_FROM, SUPPORT_EMAIL, PUBLIC_URL }: Settings): string {
  return (
    MAIL_FROM ??
    SUPPORT_EMAIL ??
    `proofline@${URL.parse(PUBLIC_URL ?? '')?.hostname.replace(/^\[.*/, '') || 'localhost'}`
  );
}

export function createMail(settings: Settings): Mail {
  const { SMTP_URL, SUPPORT_EMAIL } = settings;
  const from = { name: 'Proofline', address: senderOf(settings) };

  async function transport() {
    if (!SMTP_URL) throw new Error("Mail isn't set up on this server. Its operator can set SMTP_URL.");
    const { createTransport } = await import('nodemailer');
    const url = new URL(SMTP_URL);
    // Nodemailer takes its options from the address alone, and would otherwise wait for minutes.
    for (const option of ['connectionTimeout', 'greetingTimeout', 'socketTimeout']) {
      if (!url.searchParams.has(option)) url.searchParams.set(option, String(TIMEOUT_MS));
    }
    return createTransport(url.href);
  }

  return {
    isSet: SMTP_URL !== undefined,
    operatorAddress: SUPPORT_EMAIL ?? from.address,
    async send({ to, subject, text, replyTo }) {
      await (await transport()).sendMail({
        from,
        to: mailbox(to),
        replyTo: replyTo === undefined ? undefined : mailbox(replyTo),
        subject: subject.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
        text,
        headers: { 'Auto-Submitted': 'auto-generated' },
      });
    },
    async check() {
      await (await transport()).verify();
    },
  };
}
