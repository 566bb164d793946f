import { sql } from 'kysely';
import type { Platform } from '../platform/platform.ts';

const forms = {
  waitlist: { table: 'waitlist_registrations', subject: 'Waitlist registration', page: '/admin/waitlist' },
  contact: { table: 'contact_messages', subject: 'Message', page: '/admin/messages' },
} as const;

/** Mails each registration and message to the operator, who can answer by replying. */
export function workOnSubmissions({ db, mail, queue }: Platform, publicUrl: () => string): Promise<void> {
  return queue.work('submission.mail', 1, async ({ form, id }) => {
    const { table, subject, page } = forms[form];
    const row = await db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst();
    if (!row || row.mailed_at) return;

    const name = `${row.first_name} ${row.last_name}`;
    const sender = [`Name: ${name}`, `Email: ${row.email}`, row.company && `Company: ${row.company}`];
    const parts = [sender.filter(Boolean).join('\n'), 'body' in row && row.body, publicUrl() + page];
    await mail.send({
      to: mail.operatorAddress,
      replyTo: row.email,
      subject: `${subject} from ${name}`,
      text: parts.filter(Boolean).join('\n\n'),
    });
    await db.updateTable(table).set({ mailed_at: sql`now()` }).where('id', '=', id).execute();
  });
}
