import { issueToken } from '../../src/accounts/tokens.ts';
import { api, type Role } from '../../src/contract/index.ts';
import { Client } from './server.ts';

/** A signed-in user who is in no organisation. */
export async function addUser({ db, url }, values: object = {}) {
  const user = { name: 'Someone', auth_provider: 'github', permissions: 1, ...values };
  const { id } = await db.insertInto('users').values(user).returning('id').executeTakeFirst();
  return Object.assign(new Client(url, await issueToken(db, id, 'session')), { id });
}

/** A new user, signed in with a role in `org`. */
export async function addMember(server, org: string, role: Role, values?: object) {
  const user = await addUser(server, values);
  await server.db.insertInto('memberships').values({ user_id: user.id, organisation_id: org, role }).execute();
  return Object.assign(user, { org });
}

/** A new user, signed in as the owner of a new organisation. */
export async function addOwner(server, values?: object) {
  const user = await addUser(server, values);
  return Object.assign(user, { org: (await user.ok(api.teams.create, {}, { body: { name: 'Apiary' } })).id });
}

/** A client that calls with a new API token of `maker`. */
export async function withToken(maker: Client, body: object = {}) {
  const { token, id } = await maker.ok(api.apiTokens.create, {}, { body: { name: 'CI', ...body } });
  return Object.assign(new Client(maker.url, token), { org: maker.org, id });
}

export const invitationToken = ({ url }) => new URLSearchParams(new URL(url).hash.slice(1)).get('token');

/** A project's id. It is stored directly, so that no process starts to read its code. */
export async function addProject({ db }, org: string, name = 'Shop'): Promise<string> {
  const project = { organisation_id: org, name, code_provider: 'sample', status: 'ready' };
  return (await db.insertInto('projects').values(project).returning('id').executeTakeFirst()).id;
}
