import { formatUsd } from '../../contract/money.ts';
import type { NoticeContent } from './notify.ts';

export type Content = NoticeContent | { kind: 'test' };

export interface Message {
  title: string;
  lines: string[];
  url: string;
}

const LONGEST_TEXT = 200;

/** Untrusted text can't start a line of its own, reorder what is around it, or pose as a link. */
export function oneLine(text: string): string {
  const characters = [...text.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu, ' ').replaceAll('://', '[:]//')];
  return characters.length > LONGEST_TEXT ? `${characters.slice(0, LONGEST_TEXT).join('')}…` : characters.join('');
}

function findingLines({ findings, total }: Extract<Content, { total: number }>): string[] {
  const lines = findings.map(({ severity, title, file, line }) => `${severity}: ${title} (${file}:${line})`);
  return total > lines.length ? [...lines, `and ${total - lines.length} more`] : lines;
}

function wordsOf(content: Content, place: string): [title: string, lines: string[]] {
  const findings = (count: number) => (count === 1 ? 'finding' : 'findings');
  switch (content.kind) {
    case 'new_findings':
      return [`${content.total} new serious ${findings(content.total)} in ${place}`, findingLines(content)];
    case 'rule_changes':
      return [`Updated rules show ${content.total} more ${findings(content.total)} in ${place}`, findingLines(content)];
    case 'scan_failed':
      return [`A scan of ${place} failed`, [content.reason]];
    case 'low_balance': {
      const balance = formatUsd(content.balance);
      return [`The balance of ${place} is low`, [`The balance is ${balance}. Agents need credit to run.`]];
    }
    case 'test':
      return [`A test notice for ${place}`, ['This channel works.']];
  }
}

/** `place` is the project's name, or the organisation's if the notice has no project. */
export function messageOf(content: Content, place: string, organisationUrl: string): Message {
  const [title, lines] = wordsOf(content, place);
  const page = content.kind === 'low_balance' ? 'billing' : 'settings/notices';
  const path = 'scanId' in content ? `projects/${content.projectId}/scans/${content.scanId}` : page;
  return { title: oneLine(title), lines: lines.map(oneLine), url: `${organisationUrl}/${path}` };
}

const footers = {
  channel: "An owner of the organisation chose this address in Proofline's settings, and can remove it there.",
  owner: 'You get this as an owner of the organisation. To stop it, clear the low-balance notice on the Billing page.',
};
export type Recipient = keyof typeof footers;

export function mailText({ title, lines, url }: Message, recipient: Recipient): string {
  return [title, lines.map((line) => `- ${line}`).join('\n'), url, footers[recipient]].join('\n\n');
}

const escapeForSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Untrusted text goes only where Slack reads no markup, and escaped, so that it can mention no one. */
export function slackPayload({ title, lines, url }: Message): object {
  const plain = (text: string) => ({
    type: 'section',
    // Slack refuses an empty section.
    text: { type: 'plain_text', text: escapeForSlack(text) || '-', emoji: false },
  });
  const link = { type: 'section', text: { type: 'mrkdwn', text: `<${url}|Open in Proofline>`, verbatim: true } };
  return {
    text: escapeForSlack(title),
    mrkdwn: false,
    unfurl_links: false,
    blocks: [...[title, ...lines].map(plain), link],
  };
}
