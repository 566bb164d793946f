import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { lastTurn, nextTurn } from '../../src/projects/schedule.ts';
import { queueDueScans } from '../../src/scans/schedules.ts';
import { uploadOf } from '../support/fixtures.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { eventually, suiteServer } from '../support/server.ts';
import { addProject } from '../support/teams.ts';

const DAY = 86_400_000;
// With no worker, scans stay in the queue, where the tests count them.
const server = suiteServer('postgres', { DEFAULT_TIER: 'free', SCAN_CONCURRENCY: '0' });
const setTier = ({ org }, body) => server.client.send(api.tiers.set, { org }, { body });
const addZip = (client) => client.send(api.projects.create, {}, { body: uploadOf({ 'app.js': flawedApp() }) });

async function scheduled(schedule, tier = 'pro') {
  const client = await server.addStranger();
  await setTier(client, { tier });
  const project = await addProject(server, client.org);
  await client.ok(api.projects.update, { project }, { body: { schedule } });
  const first = Date.parse((await client.ok(api.projects.getSchedule, { project })).next_at);

  /** Four workers look at once. Gives the number of scans that they queued, and ends those. */
  async function tick(time) {
    await Promise.all([1, 2, 3, 4].map(() => queueDueScans(server.platform, new Date(time))));
    const pending = server.db.updateTable('scans').where('project_id', '=', project).where('status', '=', 'pending');
    return (await pending.set({ status: 'cancelled', finished_at: new Date() }).returning('id').execute()).length;
  }
  return { client, project, first, tick };
}

test('a schedule runs once for each period, and once after downtime', async () => {
  const { client, project, first, tick } = await scheduled('daily');
  const counts = [];
  for (const after of [-1, 0, 1, DAY - 1, DAY, 30.5 * DAY, 30.9 * DAY, 31 * DAY])
    counts.push(await tick(first + after));
  expect(counts).toEqual([0, 1, 0, 0, 1, 1, 0, 1]);
  expect((await client.ok(api.scans.list, { project })).map(({ kind }) => kind)).toEqual(Array(4).fill('scheduled'));

  await client.ok(api.projects.update, { project }, { body: { schedule: null } });
  expect(await tick(first + 40 * DAY)).toBe(0);
});

test('a downgrade keeps a daily schedule, and runs it weekly', async () => {
  const { client, project, first, tick } = await scheduled('daily');
  await setTier(client, { tier: 'free' });
  expect(await client.ok(api.projects.getSchedule, { project })).toMatchObject({
    runs: 'weekly',
    most_often: 'weekly',
  });
  expect(
    await client.ok(api.projects.update, { project }, { body: { name: 'Kept', schedule: 'daily' } }),
  ).toMatchObject({ schedule: 'daily' });
  let total = 0;
  for (let day = 0; day < 14; day++) total += await tick(first + day * DAY);
  expect(total).toBe(2);
});

test("the queue's own clock starts a scan that came due while no server ran", async () => {
  const { client, project } = await scheduled('weekly', 'free');
  const longAgo = new Date(Date.now() - 20 * DAY);
  await server.db
    .updateTable('projects')
    .set({ scheduled_through: longAgo, schedule_wakes_at: longAgo })
    .where('id', '=', project)
    .execute();
  const { rows } = await sql`select cron from pgboss.schedule where name = 'schedules.tick'`.execute(server.db);
  expect(rows).toEqual([{ cron: '* * * * *' }]);
  await server.platform.queue.send(server.db, 'schedules.tick', null);
  await eventually(async () =>
    expect(await client.ok(api.scans.list, { project })).toMatchObject([{ kind: 'scheduled' }]),
  );
});

test('turns are spread through the day, and a weekly turn is one of the daily ones', () => {
  const now = new Date('2030-05-05T10:00:00Z');
  const ids = Array.from({ length: 2400 }, () => randomUUID());
  const perHour = Array(24).fill(0);
  for (const id of ids) {
    perHour[nextTurn(id, 'daily', now).getUTCHours()]++;
    const weekly = nextTurn(id, 'weekly', now);
    expect(lastTurn(id, 'daily', weekly)).toEqual(weekly);
  }
  expect(Math.max(...perHour)).toBeLessThan(200);
});

test('the free tier allows one codebase and weekly scans, and says so', async () => {
  const client = await server.addStranger();
  const project = await addProject(server, client.org);
  const replies = await Promise.all([1, 2, 3].map(() => addZip(client)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
  expect(replies.find(({ status }) => status === 403).body.error).toContain('The Free tier allows 1 codebase');

  const daily = await client.send(api.projects.update, { project }, { body: { schedule: 'daily' } });
  expect(daily).toMatchObject({
    status: 403,
    body: { error: expect.stringContaining('allows weekly scheduled scans') },
  });
  expect((await client.send(api.tiers.set, {}, { body: { tier: 'pro' } })).status).toBe(403);
});

test('an enterprise organisation has limits of its own and goes first, and a downgrade deletes nothing', async () => {
  const client = await server.addStranger();
  expect((await setTier(client, { limits: { projects: 2 } })).status).toBe(400);
  await setTier(client, { tier: 'enterprise', limits: { projects: 2, queue_priority: 7 } });
  const projects = [await addProject(server, client.org), await addProject(server, client.org)];
  const asRepository = { code_provider: 'public_repository', repository_url: 'https://code.example/shop.git' } as const;
  await server.db.updateTable('projects').set(asRepository).where('id', 'in', projects).execute();
  expect((await addZip(client)).body.error).toContain('The Enterprise tier allows 2 codebases');

  const { scan } = await client.startScan(projects[0]);
  const job = sql`select priority from pgboss.job where name = 'scan.run' and data->>'scanId' = ${scan}`;
  expect((await job.execute(server.db)).rows).toEqual([{ priority: 7 }]);

  const { body } = await setTier(client, { tier: null });
  expect(body).toMatchObject({ tier: 'free', is_default: true, limits: { projects: 1 }, projects_used: 2 });
  expect(await client.ok(api.projects.list)).toHaveLength(2);
  await client.startScan(projects[1]);
});
