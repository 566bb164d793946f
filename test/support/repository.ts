import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer as createHttpServer, type RequestListener } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { type Files, folderWith, writeFiles } from './files.ts';

const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };

/** A real repository on the branch `main`, with `files` as its first commit. */
export function repositoryWith(files?: Files) {
  const root = folderWith();
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.test'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: root, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  const commit = (changes: Files = {}) => {
    writeFiles(root, changes);
    git('add', '--all', '--force');
    git('commit', '--allow-empty', '--message=Change');
    return git('rev-parse', 'HEAD');
  };
  git('init', '--initial-branch=main');
  if (files) commit(files);
  return { root, git, commit };
}

/** Serves a repository at `/app.git`, through git's own HTTP back end. */
export function gitBackend(root: string): RequestListener {
  return async (request, reply) => {
    const { pathname, search } = new URL(request.url, 'http://localhost');
    if (!pathname.startsWith('/app.git/')) return void reply.writeHead(404).end();
    const backend = spawn('git', ['http-backend'], {
      env: {
        ...env,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        GIT_PROTOCOL: request.headers['git-protocol'],
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
        PATH_INFO: pathname.replace('/app.git', '/.git'),
        QUERY_STRING: search.slice(1),
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'],
      },
    });
    request.pipe(backend.stdin.on('error', () => {}));
    const output = await buffer(backend.stdout);
    const split = output.indexOf('\r\n\r\n');
    const type = /Content-Type: (.*)/.exec(output.toString('latin1', 0, split))?.[1] ?? 'text/plain';
    reply.writeHead(200, { 'content-type': type }).end(output.subarray(split + 4));
  };
}

/** A certificate for the loopback address and `*.example.test`. Git trusts it through `GIT_SSL_CAINFO=path`. */
export function testCertificate() {
  const folder = folderWith();
  const names = 'subjectAltName=DNS:*.example.test,IP:127.0.0.1';
  const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key -out cert -subj /CN=test -addext ${names}`;
  execFileSync('openssl', command.split(' '), { cwd: folder, stdio: 'pipe' });
  const path = join(folder, 'cert');
  return { path, cert: readFileSync(path), key: readFileSync(join(folder, 'key')) };
}

/** A loopback server that lasts until the end of the test. With a certificate, it speaks https. */
export async function serveOnLoopback(listener: RequestListener, certificate?: { key: Buffer; cert: Buffer }) {
  const server = certificate
    ? createHttpsServer({ key: certificate.key, cert: certificate.cert }, listener)
    : createHttpServer(listener);
  const seen = { port: 0, connections: 0 };
  server.on('connection', () => seen.connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  seen.port = (server.address() as AddressInfo).port;
  return seen;
}
