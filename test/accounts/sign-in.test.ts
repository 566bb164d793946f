import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { createOperatorLink } from '../../src/accounts/login-link.ts';
import { api } from '../../src/contract/index.ts';
import { BOOTSTRAP_TOKEN, Client, suiteServer } from '../support/server.ts';

const me = { user: '@me' };

describe('signing in', () => {
  const server = suiteServer('postgres');
  const newLinkToken = async () => (await createOperatorLink(server.db, server.url)).split('#token=')[1];
  const exchange = (token) => new Client(server.url).send(api.login.useLink, {}, { body: { token } });
  const signIn = async () => Client.signedIn(server.url, (await exchange(await newLinkToken())).body.token);

  test('a link signs the operator in once, however many try it together', async () => {
    const token = await newLinkToken();
    const replies = await Promise.all([1, 2, 3, 4].map(() => exchange(token)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401]);
    expect(replies.find(({ status }) => status === 401).body.error).toContain('proofline login-link');

    const client = await Client.signedIn(server.url, replies.find(({ status }) => status === 200).body.token);
    expect(await client.ok(api.users.getPrivate, me)).toEqual(await server.client.ok(api.users.getPrivate, me));
    expect(await client.ok(api.organisations.get)).toMatchObject({ balance: '0', permissions: { role: 'owner' } });
  });

  test("a link's token isn't a bearer token, nor the reverse", async () => {
    expect((await new Client(server.url, await newLinkToken()).send(api.users.get, me)).status).toBe(401);
    expect((await exchange((await signIn()).token)).status).toBe(401);
  });

  test('no token is stored', async () => {
    const secrets = [await newLinkToken(), (await signIn()).token, BOOTSTRAP_TOKEN];
    const stored = JSON.stringify(await server.db.selectFrom('tokens').selectAll().execute());
    for (const secret of secrets) expect(stored).not.toContain(secret.slice(4));
  });

  test('a link lasts an hour and a session 30 days', async () => {
    const passTime = (span) => sql`update tokens set expires_at = expires_at - ${span}::interval`.execute(server.db);
    const [link, client] = [await newLinkToken(), await signIn()];
    await passTime('61 minutes');
    expect((await exchange(link)).status).toBe(401);
    await passTime('29 days');
    expect((await client.send(api.users.get, me)).status).toBe(200);
    await passTime('1 day');
    expect((await client.send(api.users.get, me)).status).toBe(401);
  });

  test('logging out ends that session alone', async () => {
    const [leaving, staying] = [await signIn(), await signIn()];
    await leaving.ok(api.login.logout);
    expect((await leaving.send(api.users.get, me)).status).toBe(401);
    expect((await staying.send(api.users.get, me)).status).toBe(200);
    expect((await server.client.send(api.login.logout)).body.error).toContain('BOOTSTRAP_TOKEN');
  });

  test('members of one organisation see each other, but not the private record', async () => {
    const colleague = await server.addStranger();
    const { id } = await colleague.ok(api.users.get, me);
    await server.db
      .insertInto('memberships')
      .values({ user_id: id, organisation_id: server.client.org, role: 'member' })
      .execute();

    expect(await server.client.ok(api.users.get, { user: id })).toEqual({ id, name: 'Stranger' });
    expect((await server.client.send(api.users.getPrivate, { user: id })).status).toBe(404);
    const pages = await colleague.pages(api.organisations.list, {}, { limit: 1 });
    expect(pages.map(([{ permissions }]) => permissions.role)).toEqual(['member', 'owner']);
  });

  // Last, since it locks this address out.
  test('failed sign-ins are limited, whatever address the caller claims', async () => {
    const statuses = [];
    for (let guess = 0; guess < 21; guess++) {
      const headers = { 'content-type': 'application/json', 'x-forwarded-for': `198.51.100.${guess}` };
      const reply = await server.client.fetch(api.login.useLink.path, {
        method: 'POST',
        headers,
        body: '{"token":"x"}',
      });
      statuses.push(reply.status);
    }
    expect([statuses[0], statuses.at(-1)]).toEqual([401, 429]);
  });
});
