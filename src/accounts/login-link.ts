import { LOGIN_LINK_PARAMETER, LOGIN_LINK_PATH } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';
import { ensureOperator } from './operator.ts';
import { hashToken, issueToken, spendToken } from './tokens.ts';

/** What `proofline login-link` asks of a running server that holds the embedded database. */
export const LOGIN_LINK_QUESTION = 'login-link';

export async function createOperatorLink(db: Db, publicUrl: string): Promise<string> {
  const token = await issueToken(db, await ensureOperator(db), 'login_link');
  return `${publicUrl}${LOGIN_LINK_PATH}#${LOGIN_LINK_PARAMETER}=${token}`;
}

/** Spends a link's token and gives a session's. */
export function exchangeLoginLink(db: Db, linkToken: string): Promise<string> {
  return db.transaction().execute(async (tx) => {
    const userId = await spendToken(tx, hashToken(linkToken), 'login_link');
    if (!userId) {
      throw new RequestError(401, 'This sign-in link was used or has expired. Run "proofline login-link" for another.');
    }
    return issueToken(tx, userId, 'session');
  });
}
