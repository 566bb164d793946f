import { request as httpRequest, type IncomingHttpHeaders } from 'node:http';
import type { Socket } from 'node:net';
import type { RunningApp } from '../../sandbox/index.ts';

const REPLY_TIMEOUT_MS = 8000;
const MAX_BODY_BYTES = 2 * 2 ** 20;

export interface HttpRequest {
  method: string;
  path: string;
  headers: Record<string, string>;
  body?: string;
}

export interface HttpReply {
  /** Zero if there was no answer. */
  status: number;
  headers: IncomingHttpHeaders;
  body: string;
  timedOut?: boolean;
}

const NO_ANSWER: HttpReply = { status: 0, headers: {}, body: '' };

/** Speaks HTTP over connections into the app's box. It can't resolve or dial any address. */
export class AppClient {
  readonly origin: string;
  requestsSent = 0;
  /** The last request got no answer. */
  missedAnswer = false;

  constructor(readonly app: RunningApp) {
    this.origin = `http://localhost:${app.port}`;
  }

  /** The path of an address that is the app's own. */
  localPath(address: string, from = '/'): string | undefined {
    const base = this.origin + from;
    const url = URL.canParse(address, base) ? new URL(address, base) : undefined;
    const isOwn = url && [this.origin, `http://127.0.0.1:${this.app.port}`].includes(url.origin);
    return isOwn ? url.pathname + url.search : undefined;
  }

  /** Rejects only once the deployment has ended. */
  async send({ method, path, headers, body }: HttpRequest): Promise<HttpReply> {
    const connection = await this.app.connect();
    this.requestsSent++;
    let timer: NodeJS.Timeout | undefined;
    const reply = await new Promise<HttpReply>((resolve) => {
      let timedOut = false;
      let finish = () => resolve({ ...NO_ANSWER, timedOut });
      timer = setTimeout(() => {
        timedOut = true;
        finish();
      }, REPLY_TIMEOUT_MS);
      const length = body === undefined ? {} : { 'content-length': Buffer.byteLength(body) };
      const outgoing = httpRequest({
        method,
        path,
        headers: { ...headers, ...length, host: `localhost:${this.app.port}`, connection: 'close' },
        insecureHTTPParser: true,
        createConnection: () => connection as Socket,
      });
      outgoing.on('error', () => finish()).end(body);
      outgoing.on('response', (incoming) => {
        const chunks: Buffer[] = [];
        let size = 0;
        finish = () =>
          resolve({
            status: incoming.statusCode ?? 0,
            headers: incoming.headers,
            body: Buffer.concat(chunks).toString(),
          });
        incoming.on('error', finish).on('end', finish);
        incoming.on('data', (chunk: Buffer) => {
          chunks.push(chunk);
          size += chunk.length;
          if (size > MAX_BODY_BYTES) finish();
        });
      });
      // Node refuses to send some characters in a path or a header.
    }).catch(() => NO_ANSWER);
    clearTimeout(timer);
    connection.destroy();
    this.missedAnswer = reply.status === 0;
    this.app.ended.throwIfAborted();
    return reply;
  }
}

export function isRedirect({ status, headers }: HttpReply): boolean {
  return [301, 302, 303, 307, 308].includes(status) && headers.location !== undefined;
}

export function asksForLogin(reply: HttpReply): boolean {
  const [place = ''] = (reply.headers.location ?? '').split('?');
  return reply.status === 401 || (isRedirect(reply) && /log_?-?[io]n|sign_?-?in|auth|session/i.test(place));
}

export function isAccepted(reply: HttpReply): boolean {
  return reply.status >= 200 && reply.status < 400 && !asksForLogin(reply);
}

export function mayBeHtml({ headers }: HttpReply): boolean {
  return /html|svg|^$/i.test(headers['content-type'] ?? '');
}
