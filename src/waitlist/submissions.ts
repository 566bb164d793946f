import { sql } from 'kysely';
import type {
  ContactMessage,
  NewMessage,
  NewRegistration,
  Page,
  PageQuery,
  Registration,
  SearchQuery,
} from '../contract/index.ts';
import { holdsText, pageByTime } from '../platform/database/lists.ts';
import type { Db } from '../platform/database/tables.ts';
import type { Platform } from '../platform/platform.ts';
import { notFound } from '../platform/request-error.ts';
import { requireHuman } from './bot-check.ts';
import { codeState, revokeCodesOf } from './login-codes.ts';

const senderColumns = ['id', 'first_name', 'last_name', 'email', 'company', 'created_at'] as const;

/** A second registration of an address changes nothing, and the caller can't tell. */
export async function register(platform: Platform, { turnstile_token, ...person }: NewRegistration): Promise<void> {
  await requireHuman(platform, 'waitlist', turnstile_token);
  await platform.db.transaction().execute(async (tx) => {
    const added = await tx
      .insertInto('waitlist_registrations')
      .values({ ...person, company: person.company || null })
      .onConflict((conflict) => conflict.expression(sql`lower(email)`).doNothing())
      .returning('id')
      .executeTakeFirst();
    if (added && platform.mail.isSet)
      await platform.queue.send(tx, 'submission.mail', { form: 'waitlist', id: added.id });
  });
}

export async function takeMessage(platform: Platform, { turnstile_token, ...message }: NewMessage): Promise<void> {
  await requireHuman(platform, 'contact', turnstile_token);
  await platform.db.transaction().execute(async (tx) => {
    const { id } = await tx
      .insertInto('contact_messages')
      .values({ ...message, company: message.company || null })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (platform.mail.isSet) await platform.queue.send(tx, 'submission.mail', { form: 'contact', id });
  });
}

export function listRegistrations(db: Db, { q, ...page }: SearchQuery): Promise<Page<Registration>> {
  const query = db
    .selectFrom('waitlist_registrations')
    .select(senderColumns)
    .select(({ selectFrom }) =>
      selectFrom('login_codes')
        .select(codeState.as('state'))
        .whereRef('registration_id', '=', 'waitlist_registrations.id')
        .orderBy('login_codes.created_at', 'desc')
        .limit(1)
        .as('code_state'),
    )
    .where(holdsText(['first_name', 'last_name', 'email', 'company'], q));
  return pageByTime(query, { ...page, order: 'asc' }, (row) => ({ ...row, created_at: row.created_at.toISOString() }));
}

export function listMessages(db: Db, page: PageQuery): Promise<Page<ContactMessage>> {
  const query = db.selectFrom('contact_messages').select([...senderColumns, 'body', 'mailed_at']);
  return pageByTime(query, { ...page, order: 'desc' }, (row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
    mailed_at: row.mailed_at?.toISOString() ?? null,
  }));
}

export function deleteRegistration(db: Db, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await revokeCodesOf(tx, id);
    await tx.deleteFrom('waitlist_registrations').where('id', '=', id).execute();
  });
}

export async function deleteMessage(db: Db, id: string): Promise<void> {
  const deletion = db.deleteFrom('contact_messages').where('id', '=', id).returning('id');
  await deletion.executeTakeFirstOrThrow(() => notFound('Message'));
}
