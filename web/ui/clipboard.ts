import { showToast } from './toast-store.ts';

export async function copyText(text: string, toasts: { copied: string; failed: string }): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    showToast('success', toasts.copied);
  } catch {
    showToast('error', toasts.failed);
  }
}
