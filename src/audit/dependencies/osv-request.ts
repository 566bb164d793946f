import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf } from '../../core/errors.ts';
import { version } from '../../core/version.ts';

// A firewall that drops packets must cost little, while OSV may think for seconds about a large batch. `fetch` can't
// limit the two apart.
const CONNECT_SECONDS = 2;
const REPLY_SECONDS = 10;
const MAX_REPLY_BYTES = 32 * 1024 * 1024;
const RETRY_PAUSE_MS = 200;

export class Timeout extends Error {}

function send(url: string, body?: string): Promise<{ status: number; text: string }> {
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('https:') ? httpsRequest : httpRequest)(url, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', 'user-agent': `proofline/${version}` },
    });
    const stop = (error: Error) => {
      reject(error);
      request.destroy();
    };
    const limit = (seconds: number, what: string) =>
      setTimeout(() => stop(new Timeout(`no ${what} in ${seconds} s`)), seconds * 1000);
    const [connecting, replying] = [limit(CONNECT_SECONDS, 'connection'), limit(REPLY_SECONDS, 'reply')];
    request.on('socket', (socket) =>
      socket.connecting ? socket.once('connect', () => clearTimeout(connecting)) : clearTimeout(connecting),
    );
    request.on('close', () => [connecting, replying].map(clearTimeout));
    request.on('error', reject).on('response', (response) => {
      const chunks: Buffer[] = [];
      let size = 0;
      response.on('error', reject).on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > MAX_REPLY_BYTES) stop(new Error('its reply is too large'));
        else chunks.push(chunk);
      });
      response.on('end', () => resolve({ status: response.statusCode ?? 0, text: Buffer.concat(chunks).toString() }));
    });
    request.end(body);
  });
}

/** Posts the body if there is one. A busy server or a dropped connection gets one more try. */
export async function askOsv(url: string, body?: object): Promise<unknown> {
  const attempt = () => send(url, body && JSON.stringify(body));
  const first = await attempt().catch((error) => (codeOf(error) === 'ECONNRESET' ? undefined : Promise.reject(error)));
  const reply = first && first.status !== 429 && first.status < 500 ? first : await sleep(RETRY_PAUSE_MS).then(attempt);
  if (reply.status !== 200) throw new Error(`HTTP ${reply.status}`);
  return JSON.parse(reply.text);
}
