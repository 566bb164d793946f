import { analyse, type EngineResult } from '../../src/engine/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { type Files, folderWith } from '../support/files.ts';

export async function analyseFolder(folder: string, options = {}): Promise<EngineResult> {
  return analyse({ snapshot: await snapshotFolder(folder), threads: 1, ...options });
}

export function analyseFiles(files: Files, options = {}): Promise<EngineResult> {
  return analyseFolder(folderWith(files), options);
}
