import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';

/** An invented record, which affects `versions` and everything else before `fixed`. */
export function advisory(id: string, ecosystem: string, name: string, versions: string[], fixed: string, more = {}) {
  const ranges = [{ type: 'ECOSYSTEM', events: [{ introduced: '0' }, { fixed }] }];
  const affected = [{ package: { ecosystem, name }, versions, ranges }];
  return {
    id,
    modified: '2025-01-01T00:00:00Z',
    summary: 'Runs its input',
    database_specific: { severity: 'HIGH' },
    affected,
    ...more,
  };
}

/** OSV's API on the loopback address, for the enclosing suite. Each page holds one record. */
export function suiteOsv() {
  const osv = {
    records: [] as ReturnType<typeof advisory>[],
    asked: [] as string[],
    isDown: false,
    settings: { OSV_DISABLED: 'false', OSV_API_URL: '' },
  };
  const answer = ({ package: { ecosystem, name }, version, page_token = '0' }) => {
    osv.asked.push(`${name} ${version}`);
    const [first, next] = osv.records
      .filter(({ affected: [each] }) => each.package.ecosystem === ecosystem && each.package.name === name)
      .filter(({ affected: [each] }) => each.versions.includes(version))
      .slice(Number(page_token));
    return {
      vulns: first && [{ id: first.id, modified: first.modified }],
      next_page_token: next && `${+page_token + 1}`,
    };
  };
  const server = createServer(async (request, response) => {
    const reply =
      request.url === '/v1/querybatch'
        ? { results: (await json(request)).queries.map(answer) }
        : osv.records.find(({ id }) => request.url === `/v1/vulns/${id}`);
    response.writeHead(osv.isDown ? 403 : reply ? 200 : 404).end(JSON.stringify(reply));
  });
  beforeAll(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    osv.settings.OSV_API_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  });
  afterAll(() => void server.close());
  return osv;
}
