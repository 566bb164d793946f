import { readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { guestBuild, nodeBuild, root } from './build-node.mjs';

const inputFolders = ['src', 'web', 'locales', 'scripts'];
const dist = join(root, 'dist');
// Written last, so that a build that was cut short never counts.
const stamp = join(dist, '.built');

async function changedAt(path) {
  return (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
}

async function isStale() {
  const inputs = [join(root, 'package.json')];
  for (const folder of inputFolders.map((name) => join(root, name))) {
    const names = await readdir(folder, { recursive: true }).catch(() => []);
    inputs.push(folder, ...names.map((name) => join(folder, name)));
  }
  const builtAt = await changedAt(stamp);
  return (await Promise.all(inputs.map(changedAt))).some((time) => time > builtAt);
}

if (!process.argv.includes('--if-stale') || (await isStale())) {
  // Loaded late, so that a built copy starts without the development dependencies.
  const [{ build }, { buildWeb }] = await Promise.all([import('esbuild'), import('./build-web.mjs')]);
  await rm(dist, { recursive: true, force: true });
  await Promise.all([build(nodeBuild), build(guestBuild), buildWeb()]);
  await import(pathToFileURL(join(dist, 'parse-models.js')).href);
  await writeFile(stamp, '');
}
