import { flawedApp } from './flawed-app.ts';
import { gitBackend, repositoryWith, serveOnLoopback } from './repository.ts';
import { zipForm } from './server.ts';
import { entriesOf, writeZip } from './zip-writer.ts';

export function uploadOf(files: Record<string, string | Buffer>) {
  return zipForm(writeZip(entriesOf(files)));
}

/** Serves the flawed app on loopback, under a URL that names `host`. After `hold()`, requests wait for `release()`. */
export async function serveFlawedRepository(host: string) {
  const repository = repositoryWith();
  const commit = repository.commit({ 'app.js': flawedApp() });
  const backend = gitBackend(repository.root);
  const waiting = new Map();
  let isHeld = false;
  const { port } = await serveOnLoopback((request, reply) => {
    if (!isHeld) return backend(request, reply);
    waiting.set(request, reply);
    reply.on('close', () => waiting.delete(request));
  });

  function hold() {
    isHeld = true;
  }
  function release() {
    isHeld = false;
    for (const [request, reply] of waiting) backend(request, reply);
  }
  return { url: `http://${host}:${port}/app.git`, commit, hold, release, waiting: () => waiting.size };
}
