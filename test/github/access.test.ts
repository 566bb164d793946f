import { sql } from 'kysely';
import { beforeAll, describe, expect, test } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { flawedApp } from '../support/flawed-app.ts';
import { suiteApp, suiteGitHub } from '../support/github/suite.ts';
import type { Repository } from '../support/github/world.ts';
import { Client, eventually } from '../support/server.ts';
import { withToken } from '../support/teams.ts';

const github = suiteGitHub();
const server = suiteApp(github, 'postgres', { GITHUB_ACCESS_SECONDS: '0' });
let repository: Repository;
let project: { org: string; project: string };

beforeAll(async () => {
  const acme = github.addAccount('acme', 'Organization');
  repository = github.addRepository(acme, 'shop', { 'app.js': flawedApp() });
  await github.install(acme, [repository, github.addRepository(acme, 'secret', { 'app.js': '' })]);
  await server.idle();
  const row = await server.db.selectFrom('projects').selectAll().where('name', '=', 'acme/shop').executeTakeFirst();
  project = { org: row.organisation_id, project: row.id };
});

async function person(login: string, permission?) {
  const user = github.addAccount(login);
  if (permission) repository.collaborators.set(user, permission);
  return { user, client: await server.signIn(user) };
}

const opens = async (client: Client) => (await client.send(api.scans.list, project)).status;
const me = (client: Client) => client.ok(api.users.getPrivate, { user: '@me' });
const names = async (client: Client) => (await client.ok(api.organisations.list)).map((each) => each.organisation.name);

describe('signing in', () => {
  test("a stranger gets an organisation with no credit, and nobody's projects", async () => {
    const { user, client } = await person('stranger');
    expect(await me(client)).toMatchObject({ email: 'stranger@example.test', auth_provider: 'github', permissions: 1 });
    expect(await client.ok(api.organisations.list)).toMatchObject([
      { organisation: { name: 'stranger', balance: '0' }, permissions: { role: 'owner' } },
    ]);
    expect(await opens(client)).toBe(404);

    user.login = 'renamed';
    const namesake = await person('stranger');
    expect((await me(await server.signIn(user))).id).toBe((await me(client)).id);
    expect((await me(namesake.client)).id).not.toBe((await me(client)).id);
  });

  test('a state works once, for 15 minutes, and only for what it was made for', async () => {
    const anyone = new Client(server.url);
    const user = github.addAccount('careful');
    const fresh = async () => (await anyone.ok(api.githubLogin.params)).state;
    const attempt = async (state, code = github.people.grant(user)) => {
      const { body } = await anyone.send(api.githubLogin.authorize, {}, { body: { code, state } });
      return body.error?.split(':')[0] ?? 'signed in';
    };
    const state = await fresh();
    expect([await attempt(state), await attempt(state)]).toEqual(['signed in', 'state']);
    expect(await attempt(undefined)).toBe('state');
    expect(await attempt((await server.client.ok(api.githubSetup.identityParams)).state)).toBe('state');
    expect(await attempt(await fresh(), 'wrong')).toBe('code');

    const old = await fresh();
    await sql`update github_states set expires_at = expires_at - interval '15 minutes'`.execute(server.db);
    expect(await attempt(old)).toBe('state');
  });

  test('an install on your own account lands in your own organisation, before or after you sign in', async () => {
    const early = github.addAccount('early');
    await github.install(early, [github.addRepository(early, 'blog')]);
    const late = await person('late');
    await github.install(late.user, [github.addRepository(late.user, 'blog')]);
    await server.idle();
    for (const [login, client] of Object.entries({ early: await server.signIn(early), late: late.client })) {
      expect(await names(client)).toEqual([login]);
      expect(await client.ok(api.projects.list)).toMatchObject([{ name: `${login}/blog`, code_provider: 'github' }]);
    }
  });

  test('the operator links an identity, and keeps what that identity already had', async () => {
    const { user, client } = await person('boss');
    async function linkAs(account) {
      const { state } = await server.client.ok(api.githubSetup.identityParams);
      await server.client.ok(api.githubSetup.linkIdentity, {}, { body: { state, code: github.people.grant(account) } });
    }
    await linkAs(user);
    const again = await server.signIn(user);
    expect((await me(again)).id).toBe((await me(server.client)).id);
    expect(await names(again)).toEqual(['My organisation', 'boss']);
    expect((await again.ok(api.githubSetup.get)).identity).toBe('boss');
    expect(await opens(client)).toBe(401);

    await linkAs(github.addAccount('successor'));
    expect(await opens(again)).toBe(401);
    expect((await me(await server.signIn(user))).permissions).toBe(1);
  });
});

describe('access follows GitHub', () => {
  test('a reader sees that project alone, changes nothing, and loses it when removed', async () => {
    await server.db.updateTable('organisations').set({ balance: 500n }).where('id', '=', project.org).execute();
    const { user, client } = await person('reader', 'read');
    expect(await opens(client)).toBe(200);
    const entries = (await client.pages(api.organisations.list, {}, { limit: 1 })).flat();
    expect(entries).toMatchObject([
      { organisation: { name: 'reader' } },
      { organisation: { name: 'acme', balance: '0' }, permissions: { role: 'viewer' } },
    ]);
    expect((await client.ok(api.projects.list, project)).map(({ name }) => name)).toEqual(['acme/shop']);
    for (const call of [api.scans.create, api.projects.delete, api.projects.create, api.integrations.list]) {
      expect((await client.send(call, project)).status, call.path).toBe(403);
    }

    repository.collaborators.delete(user);
    expect(await opens(client)).toBe(404);
    expect(await names(client)).toEqual(['reader']);
  });

  test('a writer scans the default branch with git, but may not delete the project', async () => {
    const { client } = await person('writer', 'write');
    const { id: scan } = await client.ok(api.scans.create, project, { body: { kind: 'manual' } });
    expect(await client.ended({ ...project, scan })).toMatchObject({
      complete: true,
      git_branch: 'main',
      git_commit: repository.git('rev-parse', 'HEAD'),
      findings: [{ file: 'app.js', line: 4 }],
    });
    const described = await client.ok(api.integrations.repositoryOfProject, project);
    expect(described).toMatchObject({ full_name: 'acme/shop', posts_checks: true, role: 'member' });
    expect((await client.send(api.projects.delete, project)).status).toBe(403);
  });

  test('an expired token is renewed once for calls made together, and tokens are stored encrypted', async () => {
    const { client } = await person('sleeper', 'read');
    github.expireTokens('user');
    expect(await Promise.all([opens(client), opens(client), opens(client)])).toEqual([200, 200, 200]);
    const stored = await server.db.selectFrom('github_identities').select('sealed_tokens').execute();
    expect(JSON.stringify(stored)).not.toMatch(/ghu_[0-9a-f]{80}|access_token/);
  });

  test('while GitHub is down its projects close, and the others stay open', async () => {
    const { client } = await person('patient', 'read');
    const sample = await client.createProject({ type: 'sample' });
    github.fail('GET /user/installations', { status: 403, message: 'Forbidden' });
    expect(await opens(client)).toBe(503);
    expect((await client.send(api.organisationFindings.report, project)).status).toBe(503);
    await client.ok(api.projects.get, { project: sample });
    await client.ok(api.organisationFindings.report);
    await eventually(async () => expect(await opens(client)).toBe(200));
  });

  test("revoking the App's authorisation ends the sessions", async () => {
    const { user, client } = await person('leaver', 'admin');
    github.people.revoke(user);
    await github.send('github_app_authorization.revoked', { sender: user });
    await server.idle();
    expect(await opens(client)).toBe(401);
    expect(await opens(await server.signIn(user))).toBe(200);
  });

  test("the GitHub account's administrators own its organisation, for as long as they are that", async () => {
    const [admin, plain] = [await person('admin', 'admin'), await person('repository-admin', 'admin')];
    const roles = new Map([
      [admin.user, 'admin'],
      [plain.user, 'member'],
    ]);
    github.people.roles.set(repository.owner, roles);
    const members = ({ client }) => client.send(api.members.list, project);
    expect((await members(admin)).body).toMatchObject([{ user: { name: 'admin' }, role: 'owner', from_github: true }]);
    expect((await members(plain)).status).toBe(403);
    expect((await admin.client.send(api.teams.leave, project)).status).toBe(409);
    const token = await withToken(Object.assign(admin.client, { org: project.org }));

    github.fail('GET /user/installations', { status: 403, message: 'Forbidden' });
    expect((await members(admin)).status).toBe(503);
    roles.set(admin.user, 'member').set(plain.user, 'admin');
    expect((await members(plain)).status).toBe(200);
    await eventually(async () => expect((await members(admin)).status).toBe(403));
    expect((await token.send(api.projects.list)).status).toBe(401);

    github.people.revoke(plain.user);
    await opens(plain.client);
    expect(await server.db.selectFrom('memberships').selectAll().where('from_github', '=', true).execute()).toEqual([]);
  });

  test('a public repository needs write access', async () => {
    const [reader, writer] = [await person('triager', 'read'), await person('maintainer', 'write')];
    repository.private = false;
    await github.send('repository.publicized', { repository });
    await server.idle();
    expect([await opens(reader.client), await opens(writer.client)]).toEqual([404, 200]);
  });
});
