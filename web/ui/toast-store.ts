import { useSyncExternalStore } from 'react';

const MOST_AT_ONCE = 20;
const PUBLIC_MS = 5000;
const ORGANISATION_MS = { success: 2000, error: 4000, blank: 4000 };

export interface Toast {
  id: number;
  kind: 'success' | 'error' | 'blank' | 'loading';
  text: string;
}

let toasts: Toast[] = [];
let lastId = 0;
const listeners = new Set<() => void>();

function publish(next: Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

export function showToast(kind: Toast['kind'], text: string): void {
  publish([...toasts, { id: ++lastId, kind, text }].slice(-MOST_AT_ONCE));
}

export function dismissToast(id: number): void {
  publish(toasts.filter((toast) => toast.id !== id));
}

/** Says what is going on, for as long as it does. */
export function withLoadingToast<T>(text: string, work: Promise<T>): Promise<T> {
  showToast('loading', text);
  const id = lastId;
  return work.finally(() => dismissToast(id));
}

/** Undefined if it has no limit. */
export function toastDuration(kind: Toast['kind'], pathname: string): number | undefined {
  if (kind === 'loading') return undefined;
  return pathname.startsWith('/organisations/') ? ORGANISATION_MS[kind] : PUBLIC_MS;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useToasts(): Toast[] {
  return useSyncExternalStore(subscribe, () => toasts);
}
