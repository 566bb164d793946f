import { randomUUID } from 'node:crypto';
import { api, nextPageOf, pathOf } from '../src/contract/index.ts';
import { tidyEmbedded } from '../src/platform/database/upkeep.ts';
import { createLog } from '../src/platform/log.ts';
import { parseSettings } from '../src/platform/settings.ts';
import { startServer } from '../src/server/start.ts';
import { seedProject } from './findings-seed.ts';
import { median } from './measure.ts';
import { inScratchFolder } from './trees.ts';

const [FEW, MANY] = [100, 10_000];
const REQUESTS_PER_RUN = 5;

type Get = (path: string) => Promise<Response>;
type Params = { org: string; project: string };

async function requestsFor(params: Params, get: Get): Promise<Map<string, string>> {
  const list = (query: object) =>
    pathOf(api.findings.listOfProject, params, { state: 'unresolved', limit: 50, ...query });
  let last = list({});
  for (let next: string | undefined = last; next; next = nextPageOf((await get(last)).headers.get('link'))) last = next;
  return new Map([
    ['First page', list({})],
    ['Last page', last],
    ['Newest first', list({ sort: 'newest' })],
    ['By file', list({ sort: 'file' })],
    ['One severity and rule', list({ severity: 'high', rule: 'rule-1' })],
    ['Assigned to me', list({ assignee: '@me' })],
    ['Search, common words', list({ q: 'sql orders' })],
    ['Search, one match', list({ q: 'file-77.js' })],
    ['Counts and menus', pathOf(api.projectFindings.summary, params)],
    ['Charts', pathOf(api.projectFindings.trends, params)],
  ]);
}

/** Takes turns between the paths, so that the machine's load falls on all alike. */
async function timeEach(get: Get, paths: string[], rounds: number): Promise<number[]> {
  const times = paths.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, path] of paths.entries()) {
      const start = performance.now();
      await get(path);
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map(median);
}

/** Times the calls behind the Findings page for a large project and a small one, on the embedded database. */
export function timeFindings(runs: number): Promise<string> {
  return inScratchFolder(async (DATA_DIR) => {
    const token = randomUUID();
    const settings = parseSettings({
      PORT: '0',
      LOG_LEVEL: 'error',
      DATA_DIR,
      BOOTSTRAP_TOKEN: token,
      OSV_DISABLED: 'true',
    });
    const { platform, port, close } = await startServer(settings, createLog(settings));
    const get: Get = async (path) => {
      const reply = await fetch(`http://127.0.0.1:${port}${path}`, { headers: { authorization: `Bearer ${token}` } });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${text}`);
      return reply;
    };
    try {
      const { db } = platform;
      const { organisation_id: org, user_id } = await db
        .selectFrom('memberships')
        .selectAll()
        .executeTakeFirstOrThrow();
      const [small, large] = [await seedProject(db, org, user_id, FEW), await seedProject(db, org, user_id, MANY)];
      await tidyEmbedded(db);
      const few = await requestsFor({ org, project: small }, get);
      const many = await requestsFor({ org, project: large }, get);

      const lines = [`${MANY} findings against ${FEW}, as medians of ${runs * REQUESTS_PER_RUN} requests`];
      for (const [name, path] of many) {
        const paths = [path, few.get(name) ?? '', few.get('First page') ?? ''];
        const [time = 0, same = 0, page = 0] = await timeEach(get, paths, runs * REQUESTS_PER_RUN);
        const ratios = `${(time / same).toFixed(1)} times the same call, ${(time / page).toFixed(1)} times a first page`;
        lines.push(`  ${name.padEnd(22)} ${ratios} (${time.toFixed(0)} ms)`);
      }
      return lines.join('\n');
    } finally {
      await close();
    }
  });
}
