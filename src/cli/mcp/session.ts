import { realpath, stat } from 'node:fs/promises';
import { audit, type Config, loadConfig } from '../../audit/index.ts';
import type { Finding } from '../../core/finding.ts';
import type { Report } from '../../core/report.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { snapshotFolder } from '../../sources/index.ts';
import { prepareCacheDir } from '../scan/cache-dir.ts';

export interface Scan {
  folder: string;
  snapshot: Snapshot;
  config: Config;
  cacheDir?: string;
  report: Report;
}

/** A finding, and the last scan that showed it. */
export interface Sighting {
  finding: Finding;
  scan: Scan;
}

async function resolveFolder(path: string): Promise<string> {
  const folder = await realpath(path).catch(() => undefined);
  if (!folder) throw new Error(`There is no folder at ${path}.`);
  if (!(await stat(folder)).isDirectory())
    throw new Error(`${path} is a file. Name the project's folder, since input is traced across files.`);
  return folder;
}

/** What one editor has scanned. Only the engine runs: never the app, and never a model. */
export class Session {
  private latest?: Scan;
  private readonly sightings = new Map<string, Sighting>();

  async scan(path: string, signal: AbortSignal): Promise<Scan> {
    // After a scan that fails, an older one must not pass for it.
    this.latest = undefined;
    const folder = await resolveFolder(path);
    const snapshot = await snapshotFolder(folder, { signal });
    const config = await loadConfig(snapshot);
    const cacheDir = await prepareCacheDir({ kind: 'folder', address: folder });
    const scan = { folder, snapshot, config, cacheDir, report: await audit({ snapshot, config, cacheDir, signal }) };
    for (const finding of scan.report.findings) this.sightings.set(finding.fingerprint, { finding, scan });
    this.latest = scan;
    return scan;
  }

  lastScan(): Scan {
    if (!this.latest) throw new Error('There is no scan to show. Call scan first.');
    return this.latest;
  }

  /** A finding stays known after it is gone, so that its fix can be checked again. */
  sighting(id: string): Sighting {
    const sighting = this.sightings.get(id);
    if (!sighting)
      throw new Error('No scan in this session has a finding with that id. Call scan, and use one of its ids.');
    return sighting;
  }
}
