import { useSyncExternalStore } from 'react';

const TOKEN_KEY = 'token';
export const USER_KEY = 'user';

const listeners = new Set<() => void>();

export function readToken(): string | null {
  return localStorage.getItem(TOKEN_KEY);
}

/** Signs this browser in, or out with `null`. Either way, the cached user belongs to the session before. */
export function storeToken(token: string | null): void {
  localStorage.removeItem(USER_KEY);
  if (token === null) localStorage.removeItem(TOKEN_KEY);
  else localStorage.setItem(TOKEN_KEY, token);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  // Other tabs follow a sign-in or a sign-out.
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

export function useToken(): string | null {
  return useSyncExternalStore(subscribe, readToken);
}
