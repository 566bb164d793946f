import { api, type PrivateUser, privateUserSchema, userPermissions } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { readToken, USER_KEY } from '../api/token.ts';

function cachedUser(): PrivateUser | undefined {
  try {
    return privateUserSchema.parse(JSON.parse(localStorage.getItem(USER_KEY) ?? ''));
  } catch {
    return undefined;
  }
}

function cacheUser(user: PrivateUser): void {
  if (readToken() !== null) localStorage.setItem(USER_KEY, JSON.stringify(user));
}

/** The signed-in user. The copy from the last visit stands in while it loads. */
export function useUser(): PrivateUser | undefined {
  return useCall(api.users.getPrivate, { user: '@me' }, { onSuccess: cacheUser }).data ?? cachedUser();
}

export function useIsOperator(): boolean {
  return ((useUser()?.permissions ?? 0) & userPermissions.operator) !== 0;
}
