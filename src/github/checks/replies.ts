import type { Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { queuePosting } from './posting/request.ts';
import type { ChangeRow } from './subject.ts';

interface Reply {
  /** A topic is answered once. */
  topic: string;
  text: string;
  /** The first comment of a review thread. Without one, the reply goes to the conversation. */
  threadId?: number;
}

export async function isAnswered(tx: Tx, { project_id }: ChangeRow, topic: string): Promise<boolean> {
  const reply = tx.selectFrom('github_replies').select('topic').where('project_id', '=', project_id);
  return (await reply.where('topic', '=', topic).executeTakeFirst()) !== undefined;
}

export async function queueReply(platform: Platform, tx: Tx, change: ChangeRow, { topic, text, threadId }: Reply) {
  const { project_id, pull_request } = change;
  if (pull_request === null || (await isAnswered(tx, change, topic))) return;
  await tx
    .insertInto('github_replies')
    .values({ project_id, topic, pull_request, text, thread_id: threadId === undefined ? null : BigInt(threadId) })
    .execute();
  await queuePosting(platform, tx, change.repository_id);
}
