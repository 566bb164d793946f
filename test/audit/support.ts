import { audit } from '../../src/audit/index.ts';
import type { Finding } from '../../src/core/finding.ts';
import type { Report } from '../../src/core/report.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { type Files, folderWith } from '../support/files.ts';

export async function auditFiles(files: Files, options = {}): Promise<Report> {
  return audit({ snapshot: await snapshotFolder(folderWith(files)), threads: 1, ...options });
}

export function placesOf({ findings }: { findings: Finding[] }): string[] {
  return findings.map(({ location }) => `${location.file}:${location.line}`);
}
