import { join } from 'node:path';
import { packagePath } from '../core/package-root.ts';
import type { Platform } from '../platform/platform.ts';
import type { ProjectRow } from '../projects/queries.ts';
import type { Remote, Resolver } from '../sources/index.ts';
import type { Source } from './process/messages.ts';

export interface CodeAccess {
  /** Looks up the hosts of git URLs, in place of the system's resolver. */
  resolver?: Resolver;
  /** A GitHub project's repository, with a fresh token. The message of what it throws is shown on the scan. */
  remoteOf?(project: ProjectRow): Promise<Remote & { defaultBranch: string }>;
}

/** Where the scan process finds a project's code. */
export async function prepareSource(
  { blobs, settings }: Platform,
  project: ProjectRow,
  workDir: string,
): Promise<Source> {
  if (project.code_provider === 'sample') return { type: 'folder', path: packagePath('samples', 'bookshop') };
  if (project.repository_url) {
    const branch = project.branch ?? undefined;
    return { type: 'git', url: project.repository_url, branch, allowedHosts: settings.GIT_ALLOWED_HOSTS };
  }
  if (!project.zip_key) throw new Error(`A ${project.code_provider} project has no code to scan.`);
  const path = join(workDir, 'source.zip');
  await blobs.get(project.zip_key, path);
  return { type: 'zip', path };
}
