import { sql } from 'kysely';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { api } from '../../../src/contract/index.ts';
import { type Database, newFolder, newStorage } from '../databases.ts';
import { Client, eventually, startTestServer } from '../server.ts';
import { FakeGitHub } from './fake-github.ts';
import type { Account } from './world.ts';

/** One fake GitHub for the enclosing suite. A test fails if it made a request that GitHub wouldn't accept. */
export function suiteGitHub() {
  const github = new FakeGitHub();
  beforeAll(async () => void (await github.start(await newFolder())));
  afterEach(() => {
    github.mend();
    expect(github.violations.splice(0)).toEqual([]);
  });
  afterAll(() => github.stop());
  return github;
}

/** A server that is the fake's App and gets its webhooks. The result is filled in before the first test. */
export function suiteApp(github: FakeGitHub, database: Database, environment: object = {}) {
  let storage: object;
  const helpers = {
    async start(changes: object = {}) {
      Object.assign(server, await startTestServer({ ...storage, ...github.settings, ...environment, ...changes }));
      github.webhookUrl = `${server.url}/api/github/webhooks`;
      await server.idle();
    },
    async stop() {
      await server.close?.();
    },
    /** Signs in with GitHub. The client's `org` is the user's own organisation. */
    async signIn(user: Account) {
      const anyone = new Client(server.url);
      const { state } = await anyone.ok(api.githubLogin.params);
      const body = { code: github.people.grant(user), state };
      return Client.signedIn(server.url, (await anyone.ok(api.githubLogin.authorize, {}, { body })).token);
    },
    /** Comes back from GitHub's install page as `user`. */
    async link(client: Client, user: Account, installation_id?: number) {
      const { state } = await client.ok(api.integrations.params);
      const body = { code: github.people.grant(user), state, installation_id };
      return client.send(api.integrations.authorize, {}, { body });
    },
    /** Waits until these queues have nothing left to do. */
    idle: (queues = ['github.delivery', 'github.catch-up', 'github.sync']) =>
      eventually(async () => {
        const jobs = sql`select name, output from pgboss.job where state < 'completed' and name in (${sql.join(queues)})`;
        expect((await jobs.execute(server.db)).rows).toEqual([]);
      }),
  };
  const server = helpers as typeof helpers & Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    storage = await newStorage(database);
    await server.start();
  });
  afterAll(() => server.stop());
  return server;
}
