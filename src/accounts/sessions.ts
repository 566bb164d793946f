import { timingSafeEqual } from 'node:crypto';
import type { Caller } from '../contract/index.ts';
import type { Db } from '../platform/database/tables.ts';
import { RequestError } from '../platform/request-error.ts';
import { ensureOperator } from './operator.ts';
import { hashToken, spendToken, userOfSession } from './tokens.ts';

export type Authenticate = (authorization: string | undefined) => Promise<Caller>;

/** The bootstrap token stays in memory, so removing the setting revokes it. */
export async function createAuthenticator(db: Db, bootstrapToken: string | undefined): Promise<Authenticate> {
  const operatorId = await ensureOperator(db);
  const bootstrapHash = bootstrapToken && Buffer.from(hashToken(bootstrapToken));

  return async (authorization) => {
    const token = authorization?.match(/^Bearer +(\S+)$/i)?.[1];
    if (!token) throw new RequestError(401, 'Sign in first, and send the header "Authorization: Bearer TOKEN".');

    const hash = hashToken(token);
    if (bootstrapHash && timingSafeEqual(bootstrapHash, Buffer.from(hash))) return { userId: operatorId };

    const userId = await userOfSession(db, hash);
    if (!userId) throw new RequestError(401, 'This token is invalid or has expired. Sign in again.');
    return { userId, sessionHash: hash };
  };
}

export async function endSession(db: Db, { sessionHash }: Caller): Promise<void> {
  if (!sessionHash)
    throw new RequestError(409, "BOOTSTRAP_TOKEN lasts until it is removed from the server's settings.");
  await spendToken(db, sessionHash, 'session');
}
