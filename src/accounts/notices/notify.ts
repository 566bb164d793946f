import { randomUUID } from 'node:crypto';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Queue } from '../../platform/queue.ts';
import { storable } from '../../platform/storable.ts';

interface NoticedFinding {
  id: string;
  title: string;
  severity: string;
  file: string;
  line: number;
}

export type Notice =
  /** `findings` is all of them, the most serious first. */
  | { kind: 'new_findings' | 'rule_changes'; projectId: string; scanId: string; findings: NoticedFinding[] }
  | { kind: 'scan_failed'; projectId: string; scanId: string; reason: string }
  /** In 1/100000 USD. */
  | { kind: 'low_balance'; balance: bigint };

const MOST_LISTED = 20;

function contentOf(notice: Notice) {
  if (notice.kind === 'low_balance') return { kind: notice.kind, balance: String(notice.balance) };
  if (notice.kind === 'scan_failed') return notice;
  const listed = notice.findings.slice(0, MOST_LISTED);
  const findings = listed.map(({ id, title, severity, file, line }) => ({ id, title, severity, file, line }));
  return { ...notice, total: notice.findings.length, findings };
}

/** A notice as its job holds it. */
export type NoticeContent = ReturnType<typeof contentOf>;

export function ownersWithMail(db: Db, organisationId: string) {
  return db
    .selectFrom('memberships')
    .innerJoin('users', 'users.id', 'user_id')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['users.id', 'email', 'organisations.name as organisation'])
    .where('organisation_id', '=', organisationId)
    .where('role', '=', 'owner')
    .where('email', 'is not', null)
    .$narrowType<{ email: string }>();
}

/**
 * Sends a notice to each of the organisation's channels that wants its kind, once `tx` commits. A low balance stops
 * agents, so if no channel wants that, it is mailed to the owners.
 */
export async function notify(queue: Queue, tx: Tx, organisationId: string, notice: Notice): Promise<void> {
  const channels = await tx
    .selectFrom('notice_channels')
    .select(['id', 'events'])
    .where('organisation_id', '=', organisationId)
    .execute();
  const content = storable(contentOf(notice));
  const listening = channels.filter(({ events }) => events.includes(notice.kind));
  for (const { id } of listening) {
    await queue.send(tx, 'notice.send', { channelId: id, deliveryId: randomUUID(), content });
  }
  if (listening.length > 0 || notice.kind !== 'low_balance') return;
  for (const { id } of await ownersWithMail(tx, organisationId).execute()) {
    await queue.send(tx, 'notice.send', { organisationId, ownerId: id, content });
  }
}
