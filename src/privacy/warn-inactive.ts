import { sql } from 'kysely';
import { userPermissions } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';

const WARNING_MS = 30 * 86_400_000;

/** Never the operator. */
export function inactiveSince(db: Db, time: Date) {
  return db
    .selectFrom('users')
    .select('id')
    .where('last_active_at', '<', time)
    .where(sql<boolean>`permissions & ${userPermissions.operator} = 0`);
}

function warning(publicUrl: string | undefined) {
  const text = [
    "You haven't used your Proofline account for almost five years, so it will be deleted within 30 days.",
    `To keep it, sign in${publicUrl ? ` at ${publicUrl}/login` : ''}. Otherwise, there is nothing to do.`,
  ];
  return { subject: 'Your Proofline account will be deleted', text: text.join('\n\n') };
}

/** Mails those whose last activity will soon be before `cutOff`, once for each absence. */
export async function warnInactive({ db, mail, log, settings }: Platform, cutOff: Date): Promise<void> {
  if (!mail.isSet) return;
  const due = await inactiveSince(db, new Date(cutOff.getTime() + WARNING_MS))
    .select('email')
    .where('email', 'is not', null)
    .where(sql<boolean>`not exists (select from deletion_warnings where user_id = id and sent_at > last_active_at)`)
    .$narrowType<{ email: string }>()
    .execute();
  for (const { id: userId, email } of due) {
    try {
      await mail.send({ to: email, ...warning(settings.PUBLIC_URL) });
      await db.insertInto('deletion_warnings').values({ user_id: userId }).execute();
    } catch (err) {
      log.warn({ err, userId }, "An inactive account couldn't be warned, and will be tried again tomorrow");
    }
  }
}
