import { readFile } from 'node:fs/promises';
import type { Snapshot } from '../../core/snapshot.ts';
import { decodeText } from '../../core/text.ts';

const MOST_NAMES = 200;
const MAX_FILE_BYTES = 500_000;

const CODE = /\.([cm]?[jt]sx?|py|rb|php|go|java|kt|prisma|vue|svelte|astro)$/;
const EXAMPLE = /(^|\/)(\.?env\.(example|sample|template|dist|defaults)|(example|sample)\.env)$/;
const NOT_THE_APP =
  /(^|\/)(node_modules|vendor|site-packages|\.venv|dist|tests?|__tests__|e2e)\/|\.(test|spec|min)\.\w+$/;

const READS = [
  /\b(?:process|Bun|import\.meta)\.env\??\.([A-Z_][A-Z\d_]*)\b/g,
  /(?:\bprocess\.env|\benviron|\bENV|\$_ENV)\[\s*["'`](\w+)["'`]/g,
  /\b(?:environ\.(?:get|setdefault)|[gG]etenv|LookupEnv|ENV\.fetch|env(?:\.\w+)?|config|[cC]onfigService\.get\w*(?:<\w+>)?)\(\s*["']([A-Z_][A-Z\d_]*)["']/g,
];
const DESTRUCTURED = /\{([^{}]{1,2000})\}\s*=\s*process\.env\b/g;
const LISTED = /^[ \t]*(?:export )?([A-Za-z_]\w*)[ \t]*=/gm;

/** The sandbox or the runtime sets these. */
const PROVIDED = /^(PORT|PATH|HOME|PWD|USER|SHELL|TERM|TMPDIR|LANG|CI|NO_COLOR|DJANGO_SETTINGS_MODULE)$/;

const firstGroups = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = '']) => name);

function namesIn(path: string, text: string): string[] {
  if (EXAMPLE.test(path)) return firstGroups(text, LISTED);
  const destructured = text.includes('process.env') ? firstGroups(text, DESTRUCTURED) : [];
  return [
    ...READS.flatMap((pattern) => firstGroups(text, pattern)),
    ...destructured.flatMap((list) => firstGroups(list, /(?:^|,)\s*([A-Z_][A-Z\d_]*)\b/g)),
  ];
}

/** The environment variables that an app seems to read, from its code and from files such as `.env.example`. */
export async function findVariableNames({ files }: Snapshot): Promise<string[]> {
  const names = new Set<string>();
  for (const { path, diskPath, size } of files) {
    if (size > MAX_FILE_BYTES || NOT_THE_APP.test(path) || !(CODE.test(path) || EXAMPLE.test(path))) continue;
    for (const name of namesIn(path, decodeText(await readFile(diskPath)) ?? '')) names.add(name);
  }
  return [...names]
    .filter((name) => /^[A-Za-z_]\w{0,199}$/.test(name) && !PROVIDED.test(name))
    .slice(0, MOST_NAMES)
    .sort();
}
