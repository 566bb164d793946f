import { t } from 'i18next';
// The public pages load this file, so it takes only types from the contract's index.
import { nextPageOf, pathOf, ZIP_FIELD } from '../../src/contract/address.ts';
import type { Call, CallBody, CallParams, CallQuery, CallResponse } from '../../src/contract/index.ts';
import { showToast } from '../ui/toast-store.ts';
import { refusal, unreachable } from './errors.ts';
import { readToken, storeToken } from './token.ts';

interface Reply<T> {
  data: T;
  /** The address of a list's next page. */
  next: string | undefined;
}

function throwIfRefused(status: number, text: string, tokenSent: string | null): void {
  // Only the first of several refused requests ends the session, and none ends a newer one.
  if (status === 401 && tokenSent !== null && tokenSent === readToken()) {
    storeToken(null);
    showToast('error', t('login.invalid_token'));
  }
  if (status < 200 || status > 299) throw refusal(status, text);
}

function readReply<T>(status: number, text: string, tokenSent: string | null): T {
  throwIfRefused(status, text, tokenSent);
  return JSON.parse(text);
}

export async function request<T>(
  call: Pick<Call, 'method' | 'access'>,
  address: string,
  body?: unknown,
): Promise<Reply<T>> {
  const token = call.access === 'anyone' ? null : readToken();
  const headers = new Headers();
  if (token !== null) headers.set('Authorization', `Bearer ${token}`);
  if (body !== undefined) headers.set('Content-Type', 'application/json');

  let response: Response;
  let text: string;
  try {
    response = await fetch(address, { method: call.method, headers, body: JSON.stringify(body) });
    text = await response.text();
  } catch {
    throw unreachable();
  }
  return { data: readReply(response.status, text, token), next: nextPageOf(response.headers.get('Link')) };
}

export async function send<C extends Call>(
  call: C,
  params: CallParams<C>,
  body?: CallBody<C>,
): Promise<CallResponse<C>> {
  return (await request<CallResponse<C>>(call, pathOf(call, params), body)).data;
}

function fileNameIn(disposition: string | null): string {
  const encoded = disposition?.match(/filename\*=UTF-8''([^;]+)/i)?.[1];
  return encoded ? decodeURIComponent(encoded) : (disposition?.match(/filename="?([^";]+)/)?.[1] ?? 'download');
}

export function saveFile(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The browser reads it after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A plain link can't carry the bearer token, so the file is fetched and then saved. */
export async function download<C extends Call>(call: C, params: CallParams<C>, query?: CallQuery<C>): Promise<void> {
  const token = readToken();
  let response: Response;
  let content: Blob;
  try {
    response = await fetch(pathOf(call, params, query), { headers: { Authorization: `Bearer ${token}` } });
    content = await response.blob();
  } catch {
    throw unreachable();
  }
  if (!response.ok) throwIfRefused(response.status, await content.text(), token);
  saveFile(fileNameIn(response.headers.get('Content-Disposition')), content);
}

export interface Upload {
  fields: Record<string, string>;
  file: File;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Uses XMLHttpRequest, because `fetch` can't report an upload's progress. */
export async function upload<C extends Call>(
  call: C,
  params: CallParams<C>,
  { fields, file, signal, onProgress }: Upload,
): Promise<CallResponse<C>> {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.append(name, value);
  form.append(ZIP_FIELD, file);

  const token = readToken();
  const transfer = new XMLHttpRequest();
  await new Promise((resolve, reject) => {
    transfer.open(call.method, pathOf(call, params));
    transfer.setRequestHeader('Authorization', `Bearer ${token}`);
    transfer.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    transfer.onload = resolve;
    transfer.onerror = () => reject(unreachable());
    transfer.onabort = () => reject(signal.reason);
    signal.addEventListener('abort', () => transfer.abort());
    transfer.send(form);
  });
  return readReply(transfer.status, transfer.responseText, token);
}
