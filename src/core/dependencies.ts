import { resolve } from 'node:path';

export const DEPENDENCY_RULE = 'vulnerable-dependency';

/** As OSV spells them. */
export type Ecosystem = 'npm' | 'PyPI' | 'Packagist' | 'Go' | 'RubyGems' | 'Maven';

export type AdvisorySource = { type: 'api'; url: string } | { type: 'offline'; folder: string } | { type: 'off' };

/** What a finding in a lockfile is about. */
export interface Advisory {
  id: string;
  aliases: string[];
  ecosystem: Ecosystem;
  package: string;
  /** Those in the lockfile that it affects, lowest first. */
  versions: string[];
  /** The first version after all of them that it doesn't affect. */
  fixedVersion: string | null;
  /** Null where a package can be used with no import that we would know. */
  imported: boolean | null;
  /** Set in a comparison, if it affects the base too. */
  isInBase?: true;
}

export interface LockfileCoverage {
  path: string;
  /** Each of its packages that has an exact version was looked up. */
  checked: boolean;
  packages: number;
  /** The packages that have no exact version. */
  unpinned: string[];
}

export interface DependencyCoverage {
  status: 'finished' | 'failed' | 'not_requested';
  /** Why some or all of them weren't checked. */
  reason?: string;
  files: LockfileCoverage[];
}

/** Reads the `OSV_*` settings. A blank value counts as unset. */
export function parseAdvisorySource(environment: Record<string, string | undefined>): AdvisorySource {
  const [disabled = 'false', folder, address = 'https://api.osv.dev'] = ['DISABLED', 'OFFLINE_DIR', 'API_URL'].map(
    (name) => environment[`OSV_${name}`]?.trim() || undefined,
  );
  if (/^(true|1|yes|on)$/i.test(disabled)) return { type: 'off' };
  if (!/^(false|0|no|off)$/i.test(disabled)) throw new Error('OSV_DISABLED must be true or false.');
  if (folder) return { type: 'offline', folder: resolve(folder) };
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash)
    throw new Error('OSV_API_URL must be an http or https address, such as https://api.osv.dev.');
  return { type: 'api', url: url.href.replace(/(\/v1)?\/*$/, '') };
}

export function countDependencies({ status, reason, files }: DependencyCoverage) {
  const packages = files.reduce((sum, file) => sum + (file.checked ? file.packages : 0), 0);
  return { status, reason, packages, unpinned: files.reduce((sum, file) => sum + file.unpinned.length, 0) };
}

/** Whether a scan would have shown a package's advisories. A lockfile that no longer exists counts as checked. */
export function wasLookedUp(coverage: DependencyCoverage | undefined, path: string, name: string): boolean {
  const file = coverage?.files.find((each) => each.path === path);
  return !file || (file.checked && !file.unpinned.includes(name));
}
