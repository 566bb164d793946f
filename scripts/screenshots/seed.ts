import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createOrganisation } from '../../src/accounts/organisations.ts';
import { issueToken } from '../../src/accounts/tokens.ts';
import { api, type Call, isFinal, pathOf } from '../../src/contract/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { type RunningServer, startServer } from '../../src/server/start.ts';

const operatorToken = randomUUID();

/** A hosted server in a closed beta. It reads neither the environment nor `.env`. */
export function startHostedServer(DATA_DIR: string): Promise<RunningServer> {
  const settings = parseSettings({
    DATA_DIR,
    PORT: '0',
    LOG_LEVEL: 'error',
    BOOTSTRAP_TOKEN: operatorToken,
    BETA_GATE: 'true',
    OSV_DISABLED: 'true',
    SUPPORT_EMAIL: 'support@example.com',
  });
  return startServer(settings, createLog(settings));
}

async function addVisitors({ platform: { db } }: RunningServer) {
  const sender = (last_name: string) => ({
    first_name: 'Visitor',
    last_name,
    email: `${last_name.toLowerCase()}@example.com`,
  });
  const registrations = await db
    .insertInto('waitlist_registrations')
    .values([{ ...sender('One'), company: 'Example Ltd' }, sender('Two')])
    .returning('id')
    .execute();
  const body = 'Can Proofline scan a monorepo?\nOurs has three apps.';
  await db
    .insertInto('contact_messages')
    .values({ ...sender('Three'), body })
    .execute();

  const newcomer = {
    name: 'Newcomer',
    email: 'newcomer@example.com',
    auth_provider: 'github',
    permissions: 0,
  } as const;
  const { id } = await db.insertInto('users').values(newcomer).returning('id').executeTakeFirstOrThrow();
  const organisation_id = await createOrganisation(db, 'Example team');
  await db.insertInto('memberships').values({ user_id: id, organisation_id, role: 'owner' }).execute();
  return { registration_id: registrations[0]?.id, token: await issueToken(db, id, 'session') };
}

/** Scans the sample app for real, and adds a few people. */
export async function seed(server: RunningServer) {
  const ids: Record<string, string> = {};
  async function send(call: Call, body?: object) {
    const reply = await fetch(server.publicUrl + pathOf(call, ids), {
      method: call.method,
      headers: { Authorization: `Bearer ${operatorToken}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!reply.ok) throw new Error(`${call.method} ${call.path} answered ${reply.status}: ${await reply.text()}`);
    return reply.json();
  }

  ids.org = (await send(api.organisations.list))[0].organisation.id;
  ids.project = (await send(api.projects.create, { type: 'sample' })).id;
  ids.scan = (await send(api.scans.create, { kind: 'manual' })).id;
  while (!isFinal((await send(api.scans.get)).status)) await sleep(200);
  const findings: { id: string; cwe: number }[] = await send(api.findings.listOfScan);
  const injection = findings.find(({ cwe }) => cwe === 89);
  if (!injection) throw new Error('The scan of the sample app found no SQL injection.');
  ids.finding = injection.id;

  const { registration_id, token } = await addVisitors(server);
  await send(api.admin.issueCode, { registration_id });
  return { ids, tokens: { operator: operatorToken, newcomer: token, visitor: undefined } };
}
