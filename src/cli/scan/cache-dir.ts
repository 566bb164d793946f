import { createHash } from 'node:crypto';
import { access, constants, mkdir, realpath } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import type { Target } from './target.ts';

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME && isAbsolute(XDG_CACHE_HOME)) return XDG_CACHE_HOME;
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** Resolves the links in as much of a path as exists. */
function realPathToBe(path: string): Promise<string> {
  return realpath(path).catch(async (error) => {
    if (dirname(path) === path) throw error;
    return join(await realPathToBe(dirname(path)), basename(path));
  });
}

/** The target's own cache folder. Undefined if it can't be written, or would be inside the scanned tree. */
export async function prepareCacheDir({ address }: Target): Promise<string | undefined> {
  try {
    const name = createHash('sha256').update(address).digest('hex').slice(0, 24);
    const folder = await realPathToBe(join(userCacheFolder(), 'proofline', name));
    if (folder.startsWith(join(address, sep))) return undefined;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    return folder;
  } catch {
    return undefined;
  }
}
