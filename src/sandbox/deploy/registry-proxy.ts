import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect } from 'node:net';
import type { Duplex } from 'node:stream';
import { splice } from '../splice.ts';

/** The install's only way out. It listens nowhere: hand it each connection. */
export function createRegistryProxy(allowed: string[], onRefused: (host: string) => void): (client: Duplex) => void {
  function admit(address: string): URL | undefined {
    const url = URL.canParse(address) ? new URL(address) : undefined;
    if (url && allowed.includes(url.origin)) return url;
    onRefused(url?.host.slice(0, 255) || 'a malformed address');
    return undefined;
  }

  function tunnel({ url: authority }: IncomingMessage, client: Duplex, head: Buffer): void {
    // Some clients tunnel to a plain HTTP registry too.
    const plain = `http://${authority}`;
    const isPlain = URL.canParse(plain) && allowed.includes(new URL(plain).origin);
    const url = admit(isPlain ? plain : `https://${authority}`);
    if (!url) {
      client.end('HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n').resume();
      return;
    }
    const remote = connect(Number(url.port) || (isPlain ? 80 : 443), url.hostname.replace(/^\[|\]$/g, ''));
    remote.once('connect', () => client.write('HTTP/1.1 200 OK\r\n\r\n')).write(head);
    client.on('close', () => remote.destroy());
    splice(client, remote);
  }

  function forward(incoming: IncomingMessage, reply: ServerResponse): void {
    const url = admit(incoming.url ?? '');
    if (url?.protocol !== 'http:') {
      reply.writeHead(403).end('Not an allowed package registry.\n');
      return;
    }
    const headers = { ...incoming.headers, host: url.host };
    const { pathname, search, origin } = url;
    const outgoing = request(origin, { method: incoming.method, path: pathname + search, headers, agent: false });
    outgoing.on('error', () => reply.destroy());
    outgoing.on('response', (answer) => {
      answer.on('error', () => reply.destroy()).pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    reply.on('close', () => outgoing.destroy());
    incoming.pipe(outgoing);
  }

  const server = createServer(forward).on('connect', tunnel);
  return (client) => server.emit('connection', client);
}
