import { afterAll, beforeAll, expect, vi } from 'vitest';
import { issueToken } from '../../src/accounts/tokens.ts';
import { api, errorSchema, isFinal, nextPageOf, pathOf, ZIP_FIELD } from '../../src/contract/index.ts';
import { createLog } from '../../src/platform/log.ts';
import { parseSettings } from '../../src/platform/settings.ts';
import { startServer } from '../../src/server/start.ts';
import { type Database, newStorage } from './databases.ts';

export const BOOTSTRAP_TOKEN = 'a-bootstrap-token-for-the-tests';

/** Waits for a state, and sets no bound on speed. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: 55_000, interval: 200 });
}

export function zipForm(zip: Uint8Array, fileName = 'app.zip', fields: object = { type: 'zip_upload' }) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  form.set(ZIP_FIELD, new Blob([zip]), fileName);
  return form;
}

/** Calls the API over HTTP as one user, and checks every reply against the contract. */
export class Client {
  org: string;

  constructor(
    readonly url: string,
    readonly token?: string,
  ) {}

  static async signedIn(url: string, token = BOOTSTRAP_TOKEN) {
    const client = new Client(url, token);
    client.org = (await client.ok(api.organisations.list))[0].organisation.id;
    return client;
  }

  fetch(path: string, init: RequestInit = {}) {
    const authorization = this.token && { authorization: `Bearer ${this.token}` };
    return fetch(this.url + path, { ...init, headers: { ...authorization, ...init.headers } });
  }

  async send(call, params = {}, { body, query }: { body?: unknown; query?: object } = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await this.fetch(pathOf(call, { org: this.org, ...params }, query), {
      method: call.method,
      headers: isJson ? { 'content-type': 'application/json' } : {},
      body: isJson ? JSON.stringify(body) : body,
    });
    const reply = await response.json();
    // Parsing drops unknown fields, so this also fails on one that leaks.
    expect((response.ok ? call.response : errorSchema).parse(reply)).toEqual(reply);
    return { status: response.status, body: reply, headers: response.headers };
  }

  async ok(call, params?, options?) {
    const { status, body } = await this.send(call, params, options);
    expect(status, body.error).toBe(call.status ?? 200);
    return body;
  }

  /** Follows `Link` headers to the end. */
  async pages(call, params, query) {
    const pages = [];
    for (let path = pathOf(call, { org: this.org, ...params }, query); path; ) {
      const response = await this.fetch(path);
      pages.push(call.response.parse(await response.json()));
      path = nextPageOf(response.headers.get('link'));
    }
    return pages;
  }

  async createProject(body): Promise<string> {
    return (await this.ok(api.projects.create, {}, { body })).id;
  }

  async startScan(project: string) {
    return { project, scan: (await this.ok(api.scans.create, { project }, { body: { kind: 'manual' } })).id };
  }

  /** The scan once it has ended, with its findings and the parameters that name it. */
  async ended(params) {
    const scan = await eventually(async () => {
      const current = await this.ok(api.scans.get, params);
      expect(isFinal(current.status), `the scan is still ${current.status}`).toBe(true);
      return current;
    });
    return { ...scan, params, findings: (await this.pages(api.findings.listOfScan, params, { limit: 1000 })).flat() };
  }

  async scan(project: string) {
    return this.ended(await this.startScan(project));
  }
}

export function testSettings(environment: object) {
  const settings = parseSettings({
    PORT: '0',
    LOG_LEVEL: 'error',
    BOOTSTRAP_TOKEN,
    OSV_DISABLED: 'true',
    ...environment,
  });
  return [settings, createLog(settings)] as const;
}

/** A server in this process, with a client signed in as the operator. */
export async function startTestServer(environment: object, resolver?) {
  const server = await startServer(...testSettings(environment), resolver);
  const url = `http://127.0.0.1:${server.port}`;
  const { db } = server.platform;

  /** Signed in as the owner of another organisation. */
  async function addStranger() {
    const user = { name: 'Stranger', auth_provider: 'github', permissions: 1 } as const;
    const { id } = await db.insertInto('users').values(user).returning('id').executeTakeFirst();
    const organisation = await db
      .insertInto('organisations')
      .values({ name: 'Other' })
      .returning('id')
      .executeTakeFirst();
    await db
      .insertInto('memberships')
      .values({ user_id: id, organisation_id: organisation.id, role: 'owner' })
      .execute();
    return Client.signedIn(url, await issueToken(db, id, 'session'));
  }

  return { ...server, url, db, client: await Client.signedIn(url), addStranger };
}

/** One server for the enclosing suite. The result is filled in before its first test. */
export function suiteServer(database: Database, environment: object = {}, resolver?) {
  const server = {} as Awaited<ReturnType<typeof startTestServer>>;
  beforeAll(async () => {
    Object.assign(server, await startTestServer({ ...(await newStorage(database)), ...environment }, resolver));
  });
  afterAll(() => server.close?.());
  return server;
}
