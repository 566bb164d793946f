import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createChallenge } from 'altcha-lib/v1';
import express from 'express';
import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { createMail } from '../../src/platform/mail.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { checkServices } from '../../src/server/services/check-services.ts';
import { forgetSubmissions } from '../../src/waitlist/forget.ts';
import { solveAltcha } from '../../web/waitlist/solve-altcha.ts';
import { newStorage } from '../support/databases.ts';
import { Client, eventually, startTestServer } from '../support/server.ts';
import { startTurnstile, turnstileToken } from '../support/turnstile.ts';
import { addNewcomer, startMailServer } from './support.ts';

type Started<Start extends (...args: never[]) => unknown> = Awaited<ReturnType<Start>>;

// Two servers on one database. The second has Turnstile keys.
let server: Started<typeof startTestServer>;
let twin: Started<typeof startTestServer>;
let mail: Started<typeof startMailServer>;
let turnstile: Started<typeof startTurnstile>;
beforeAll(async () => {
  [mail, turnstile] = await Promise.all([startMailServer(), startTurnstile()]);
  const shared = {
    ...(await newStorage('postgres')),
    BETA_GATE: 'true',
    SMTP_URL: mail.url,
    SUPPORT_EMAIL: 'operator@example.com',
    PUBLIC_URL: 'https://proofline.example.com',
  };
  server = await startTestServer(shared);
  twin = await startTestServer({
    ...shared,
    ...turnstile.settings,
    LOG_LEVEL: 'silent',
    TEAM: 'A. Name: CEO; B. Name',
  });
});
afterAll(async () => {
  await Promise.all([server?.close(), twin?.close()]);
  await Promise.all([mail.close(), turnstile.close()]);
});

const encode = (solution) => btoa(JSON.stringify(solution));

/** A challenge signed as the server would, whose answer is known. */
async function solved(options = {}) {
  const hmacKey = server.platform.vault.keyFor('altcha');
  return {
    ...(await createChallenge({ hmacKey, number: 17, expires: new Date(Date.now() + 60_000), ...options })),
    number: 17,
  };
}

async function submit(call, fields = {}, { url } = server) {
  const person = { first_name: 'Visitor', last_name: 'One', email: `${randomUUID()}@example.com`, body: 'Hello' };
  return new Client(url).send(call, {}, { body: { ...person, turnstile_token: encode(await solved()), ...fields } });
}
const join = (fields?, on?) => submit(api.waitlist.register, fields, on);
const find = (q) => server.client.ok(api.admin.listRegistrations, {}, { query: { q } });
const issue = (body = {}) => server.client.ok(api.admin.issueCode, {}, { body });
const newcomer = async ({ url } = server) => Client.signedIn(url, await addNewcomer(server.db));
const enter = (client, login_code) => client.send(api.waitlist.useLoginCode, {}, { body: { login_code } });
const statusesOf = async (replies) => (await Promise.all(replies)).map(({ status }) => status).sort();

function letterWith(words) {
  return eventually(() => {
    const letter = mail.letters.find(({ headers, body }) => (headers + body).includes(words));
    expect(letter).toBeDefined();
    return letter;
  });
}

describe('the forms', () => {
  test('a registration is stored once and mailed, and a repeat gets the same reply', async () => {
    const first = await join({ email: 'twice@example.com', company: '100% Ltd' });
    expect((await join({ email: 'TWICE@example.com', first_name: 'Other' })).body).toEqual(first.body);
    expect(await find('twice@')).toMatchObject([{ first_name: 'Visitor', company: '100% Ltd', code_state: null }]);
    expect(await find('%')).toHaveLength(1);
    expect((await letterWith('Reply-To: twice@example.com')).to).toEqual(['operator@example.com']);
  });

  test('a message is stored, mailed and deleted, and its text starts no header', async () => {
    const body = 'A question\r\n.\r\nBcc: other@example.com';
    expect((await submit(api.site.contact, { body, company: null })).status).toBe(200);
    const letter = await letterWith('A question');
    expect(letter).toMatchObject({ to: ['operator@example.com'], body: expect.stringContaining('Bcc: other@') });
    expect(letter.headers).not.toContain('other@');

    const [message] = await server.client.ok(api.admin.listMessages);
    expect(message.body).toBe(body);
    await server.client.ok(api.admin.deleteMessage, { message: message.id });
    expect(await server.client.ok(api.admin.listMessages)).toEqual([]);
  });

  test.each([
    [{ first_name: ' ' }, 'first_name: is required'],
    [{ first_name: 'x'.repeat(31) }, 'first_name: must be at most 30'],
    [{ last_name: 'One\r\nBcc: other@example.com' }, 'last_name: must be one line'],
    [{ company: 'x'.repeat(31) }, 'company: must be at most 30'],
    [{ email: 'a@example.com, b@example.com' }, 'email: must be an email address'],
    [{ body: 'x'.repeat(1001) }, 'body: must be at most 1000'],
    [{ turnstile_token: undefined }, 'Please complete the CAPTCHA challenge.'],
  ])('bad message %# is refused with its cause', async (fields, cause) => {
    expect(await submit(api.site.contact, fields)).toMatchObject({
      status: 400,
      body: { error: expect.stringContaining(cause) },
    });
  });

  test('mail keeps a subject on one line, and goes to one address', async () => {
    const { send } = server.platform.mail;
    await send({ to: 'one@example.com', subject: 'Folded\r\nBcc: two@example.com', text: 'Hello' });
    expect(await letterWith('Subject: Folded Bcc: two@example.com')).toMatchObject({ to: ['one@example.com'] });
    for (const to of ['one@example.com, two@example.com', 'one@example.com\r\nBcc: two']) {
      await expect(send({ to, subject: 'Hello', text: 'Hello' })).rejects.toThrow('one plain address');
    }
  });

  test('submissions are forgotten by address and by age', async () => {
    for (const name of ['leaving', 'old', 'staying']) await join({ email: `${name}@forget.example.com` });
    await sql`update waitlist_registrations set created_at = '2001-01-01' where email like 'old@%'`.execute(server.db);
    await forgetSubmissions(server.db, { email: 'Leaving@forget.example.com' });
    await forgetSubmissions(server.db, { before: new Date('2002-01-01') });
    expect(await find('@forget')).toMatchObject([{ email: 'staying@forget.example.com' }]);
    const pages = await server.client.pages(api.admin.listRegistrations, {}, { limit: 1 });
    expect(pages.flat()).toEqual(await find(''));
  });
});

describe('the bot check', () => {
  test("the browser's answer to an ALTCHA challenge passes once, even in a race", async () => {
    const turnstile_token = await solveAltcha(await new Client(twin.url).ok(api.site.challenge));
    expect(await statusesOf([1, 2, 3].map(() => join({ turnstile_token })))).toEqual([200, 400, 400]);
    const respelt = btoa(` ${atob(turnstile_token)}`);
    expect((await join({ turnstile_token: respelt })).status).toBe(400);
  });

  test('a wrong, expired, foreign or unreadable answer fails', async () => {
    const good = await solved();
    const tokens = [
      encode({ ...good, number: 18 }),
      encode({ ...good, salt: `${good.salt}1`, number: 7 }),
      encode(await solved({ expires: new Date(Date.now() - 2000) })),
      encode(await solved({ hmacKey: 'another key' })),
      encode(null),
      '%%',
    ];
    expect(await statusesOf(tokens.map((turnstile_token) => join({ turnstile_token })))).toEqual(tokens.map(() => 400));
  });

  test('with Turnstile keys, only a fresh token for this site and form passes', async () => {
    const status = async (turnstile_token) => (await join({ turnstile_token }, twin)).status;
    const fresh = () => turnstileToken('waitlist', 'proofline.example.com');
    const token = fresh();
    expect([await status(token), await status(token)]).toEqual([200, 400]);
    expect(await status(turnstileToken('contact', 'proofline.example.com'))).toBe(400);
    expect(await status(turnstileToken('waitlist', 'other.example.com'))).toBe(400);
    expect(await status(encode(await solved()))).toBe(400);

    turnstile.faults.repliesToLose = 1;
    expect(await status(fresh())).toBe(200);
    turnstile.faults.repliesToLose = 2;
    expect(await status(fresh())).toBe(503);
  });

  test('the CSP allows Turnstile only when its keys are set, and the secret stays on the server', async () => {
    const [plain, withKeys] = await Promise.all([server, twin].map(({ url }) => new Client(url).send(api.site.get)));
    const origin = turnstile.settings.TURNSTILE_URL;
    expect(plain.headers.get('content-security-policy')).toContain("script-src 'self';style-src");
    expect(withKeys.headers.get('content-security-policy')).toContain(
      `script-src 'self' ${origin};frame-src ${origin};`,
    );
    expect(plain.body).toMatchObject({
      turnstile: null,
      team: [],
      video_url: null,
      chat_url: null,
      legal_entity: null,
    });
    expect(withKeys.body.team).toEqual([
      { name: 'A. Name', role: 'CEO' },
      { name: 'B. Name', role: '' },
    ]);
    expect(JSON.stringify(withKeys.body)).not.toContain(turnstile.settings.TURNSTILE_SECRET_KEY);
  });

  test.each([
    [{ TURNSTILE_SITE_KEY: 'key' }, 'TURNSTILE_SECRET_KEY must be set with TURNSTILE_SITE_KEY'],
    [{ SMTP_URL: 'mail.example.com' }, 'SMTP_URL must look like'],
    [{ COMMUNITY_CHAT_URL: 'javascript:go()' }, 'COMMUNITY_CHAT_URL must be an http or https address'],
  ])('the settings %j stop the start', (environment, cause) => {
    expect(() => parseSettings(environment)).toThrow(cause);
  });
});

describe('the beta gate', () => {
  test('a mailed code, retyped loosely, opens the API, and only its hash is stored', async () => {
    const client = await newcomer();
    expect((await client.send(api.projects.list)).status).toBe(403);
    expect((await client.send(api.admin.issueCode, {}, { body: {} })).status).toBe(403);

    await join({ email: 'invited@example.com' });
    const registration_id = (await find('invited@'))[0].id;
    const replaced = await issue({ registration_id });
    const { login_code, mailed_at } = await issue({ registration_id, mail: true });
    expect([(await letterWith(login_code)).to, mailed_at]).toEqual([['invited@example.com'], expect.any(String)]);
    const stored = JSON.stringify(await server.db.selectFrom('login_codes').selectAll().execute());
    expect(stored.replaceAll('-', '')).not.toContain(login_code.replaceAll('-', ''));

    expect((await enter(client, replaced.login_code)).status).toBe(400);
    expect((await enter(client, ` ${login_code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o')}`)).status).toBe(
      200,
    );
    expect(await client.ok(api.projects.list)).toEqual([]);
    expect(await find('invited@')).toMatchObject([{ code_state: 'used' }]);
  });

  test('a code that could not be mailed is still given, with the cause', async () => {
    await join({ email: 'nobody@example.com' });
    const registration = (await find('nobody@'))[0].id;
    const code = await issue({ registration_id: registration, mail: true });
    expect(code).toMatchObject({
      state: 'unused',
      mailed_at: null,
      mail_error: expect.stringContaining('No such mailbox'),
    });
    await server.client.ok(api.admin.deleteRegistration, { registration });
    expect((await enter(await newcomer(), code.login_code)).status).toBe(400);
  });

  test('of eight people who enter one code at once, on two servers, one gets in', async () => {
    const { id, login_code } = await issue();
    expect((await enter(server.client, login_code)).status).toBe(409);
    const clients = await Promise.all(Array.from({ length: 8 }, (_, index) => newcomer(index % 2 ? server : twin)));
    expect(await statusesOf(clients.map((client) => enter(client, login_code)))).toEqual([200, ...Array(7).fill(400)]);
    expect(await statusesOf(clients.map((client) => client.send(api.projects.list)))).toEqual([
      200,
      ...Array(7).fill(403),
    ]);
    expect((await server.client.send(api.admin.revokeCode, { code: id })).status).toBe(409);
  });

  test('a revoked or expired code is refused', async () => {
    const [revoked, expired] = [await issue(), await issue()];
    await server.client.ok(api.admin.revokeCode, { code: revoked.id });
    await server.db.updateTable('login_codes').set({ expires_at: sql`now()` }).where('id', '=', expired.id).execute();
    const client = await newcomer();
    expect(await statusesOf([revoked, expired].map(({ login_code }) => enter(client, login_code)))).toEqual([400, 400]);
    expect((await server.client.ok(api.admin.listCodes)).slice(0, 2)).toMatchObject([
      { state: 'expired' },
      { state: 'revoked' },
    ]);
  });

  test('both servers together allow ten tries for each account, and a hundred for each address', async () => {
    const here = await newcomer();
    const tries = Array.from({ length: 12 }, (_, index) =>
      enter(index % 2 ? here : new Client(twin.url, here.token), 'WRONG'),
    );
    expect(await statusesOf(tries)).toEqual([...Array(10).fill(400), 429, 429]);
    const { login_code } = await issue();
    expect((await enter(here, login_code)).status).toBe(429);
    await sql`update attempts set ends_at = now() - interval '1 second'`.execute(server.db);
    expect((await enter(here, login_code)).status).toBe(200);

    await join();
    await sql`update attempts set count = 99`.execute(server.db);
    expect([(await join()).status, (await join({}, twin)).status]).toEqual([200, 429]);
  });
});

describe('the operator', () => {
  test('sees every organisation with its tier', async () => {
    const { org } = await newcomer();
    await server.client.ok(api.tiers.set, { org }, { body: { tier: 'free' } });
    expect(await server.client.ok(api.admin.listOrganisations, {}, { query: { q: org } })).toMatchObject([
      { id: org, tier: 'free', members: 1, balance: '0', limits: { projects: 1 } },
    ]);
  });

  const states = (services) => Object.fromEntries(services.map(({ name, state }) => [name, state]));

  test('learns which services work, and how to set up the rest', async () => {
    const services = await twin.client.ok(api.admin.checkServices);
    expect(states(services)).toEqual({
      ...{ database: 'working', blobs: 'working', sandbox: 'working', mail: 'working', bot_check: 'working' },
      ...{ github: 'not_set_up', model: 'not_set_up', stripe: 'not_set_up' },
    });
    expect(services.find(({ name }) => name === 'model').fix).toContain('AI_MODEL');
  });

  test('learns that a key is wrong, and never sees it quoted', async () => {
    const provider = express()
      .use(({ headers }, response, next) => {
        if (headers.authorization.endsWith('right')) return next();
        response
          .status(401)
          .json({ error: { type: 'invalid_request_error', message: `Bad key ${headers.authorization}` } });
      })
      .get('/v1/models', (_request, response) => response.json({ data: [] }))
      .get('/v1/tax/settings', (_request, response) => response.json({ status: 'active', livemode: false }))
      .listen(0, '127.0.0.1');
    await once(provider, 'listening');
    onTestFinished(() => void provider.close().closeAllConnections());
    const url = `http://127.0.0.1:${provider.address().port}`;

    function check(key, more) {
      const model = {
        AI_MODEL: 'compatible/local',
        AI_BASE_URL: `${url}/v1`,
        AI_API_KEY: key,
        AI_PRICE_INPUT: '0',
        AI_PRICE_OUTPUT: '0',
      };
      const stripe = { STRIPE_API_URL: url, STRIPE_SECRET_KEY: key, STRIPE_WEBHOOK_SECRET: 'whsec_1' };
      const settings = parseSettings({ ...model, ...stripe, ...turnstile.settings, ...more });
      return checkServices({ ...twin.platform, settings, mail: createMail(settings) }, [
        'model',
        'stripe',
        'mail',
        'bot_check',
      ]);
    }
    expect(states(await check('sk_test_right', {}))).toEqual({
      model: 'working',
      stripe: 'working',
      mail: 'not_set_up',
      bot_check: 'working',
    });
    const closed = await startMailServer();
    await closed.close();
    const wrong = await check('sk_test_wrong', { TURNSTILE_SECRET_KEY: 'sk_test_wrong', SMTP_URL: closed.url });
    expect(wrong.map(({ state }) => state)).toEqual(Array(4).fill('failing'));
    expect(JSON.stringify(wrong)).not.toContain('sk_test_wrong');
  });
});
