import { spawn } from 'node:child_process';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gitEnvironment, type Repository } from './world.ts';

/** Answers a fetch through git's own HTTP back end. `path` is what follows the repository's `.git`. */
export async function serveGit(repository: Repository, path: string, request: IncomingMessage, reply: ServerResponse) {
  const backend = spawn('git', ['http-backend'], {
    env: {
      ...gitEnvironment,
      GIT_PROJECT_ROOT: repository.root,
      GIT_HTTP_EXPORT_ALL: '1',
      GIT_PROTOCOL: request.headers['git-protocol'] as string,
      HTTP_CONTENT_ENCODING: request.headers['content-encoding'],
      PATH_INFO: `/.git${path}`,
      QUERY_STRING: request.url.split('?')[1],
      REQUEST_METHOD: request.method,
      CONTENT_TYPE: request.headers['content-type'],
    },
  });
  request.pipe(backend.stdin.on('error', () => {}));
  const output = await buffer(backend.stdout);
  const split = output.indexOf('\r\n\r\n');
  const head = output.toString('latin1', 0, split);
  const type = /Content-Type: (.*)/.exec(head)?.[1] ?? 'text/plain';
  reply.writeHead(Number(/Status: (\d+)/.exec(head)?.[1] ?? 200), { 'content-type': type });
  reply.end(output.subarray(split + 4));
}
