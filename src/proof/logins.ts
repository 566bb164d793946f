import { validateHeaderName, validateHeaderValue } from 'node:http';
import type { TestLogin } from '../core/deployment.ts';
import type { Box } from '../sandbox/index.ts';
import type { Chromium, Tab } from './web/browser.ts';
import { type AppClient, asksForLogin, type HttpReply } from './web/client.ts';
import { Session } from './web/session.ts';

const SCRIPT_SECONDS = 60;
const TIMED_OUT = 124;
const MAX_OUTPUT = 64 * 1024;
const MAX_GUARDED_PAGES = 20;

export interface LoginTools {
  client: AppClient;
  tools: Box;
  chromium?: Chromium;
  /** Pages that may be behind a login, for a login that names no `check`. */
  pages: string[];
}

type Login<Type> = Extract<TestLogin, { type: Type }>;

function expand(text: string, variables: Record<string, string>): string {
  return text.replace(/\$\{(\w+)\}/g, (_written, name) => {
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    if (value === undefined) throw new Error(`The environment variable ${name} isn't set.`);
    return value;
  });
}

function checkedHeaders(pairs: [string, string][]): Record<string, string> {
  for (const [name, value] of pairs) {
    validateHeaderName(name);
    validateHeaderValue(name, value);
  }
  return Object.fromEntries(pairs.map(([name, value]) => [name.toLowerCase(), value.trim()]));
}

async function submitForm(tab: Tab, { path, fields, check }: Login<'form'>, session: Session): Promise<void> {
  const { page } = tab;
  const { app, origin } = session.client;
  // A single-page app keeps its token to itself, and shows it only in its requests.
  page.on('request', (request) => {
    const { authorization } = request.headers();
    if (authorization) session.headers.authorization = authorization;
  });
  if (!(await tab.visit({ method: 'GET', path, headers: {} }))) throw new Error(`${path} didn't load.`);

  const fieldNamed = (name: string) => {
    const matches = ['name', 'id'].map((key) => `:is(input, textarea)[${key}=${JSON.stringify(name)}]:visible`);
    return page.locator(matches.join(', ')).first();
  };
  for (const [name, value] of Object.entries(fields)) {
    if ((await fieldNamed(name).count()) === 0) throw new Error(`${path} has no field named ${name}.`);
    await fieldNamed(name).fill(expand(value, app.variables));
  }
  const names = Object.keys(fields);
  await fieldNamed(names.at(-1) ?? '').press('Enter');
  await tab.settle();
  await page.waitForLoadState();

  const remaining = await Promise.all(names.map((name) => fieldNamed(name).count()));
  if (!check && remaining.every(Boolean)) throw new Error('The form was still there after it was sent.');
  const { cookies, origins } = await page.context().storageState();
  session.cookies = new Map(cookies.map(({ name, value }) => [name, value]));
  session.home = session.client.localPath(page.url());
  session.localStorage = origins.find((each) => each.origin === origin)?.localStorage ?? [];
  if (cookies.length === 0 && !session.headers.authorization) throw new Error('The app gave no cookie or token.');
}

async function runScript({ script }: Login<'script'>, { tools, client }: LoginTools): Promise<[string, string][]> {
  const { stdio, exitCode } = tools.run({
    script: `exec timeout ${SCRIPT_SECONDS} bash -eo pipefail -c "$LOGIN_SCRIPT" 2>/tmp/login-errors`,
    env: { ...client.app.variables, APP_URL: client.origin, LOGIN_SCRIPT: script.replace(/\r\n?/g, '\n') },
  });
  let output = '';
  stdio.end();
  stdio.setEncoding('utf8').on('data', (text: string) => {
    output = (output + text).slice(0, MAX_OUTPUT);
  });
  const code = await exitCode;
  if (code === TIMED_OUT) throw new Error(`Its script ran for more than ${SCRIPT_SECONDS} seconds.`);
  if (code !== 0) {
    const lastLine = (await tools.readFile('/tmp/login-errors'))?.trim().split('\n').at(-1);
    throw new Error(`Its script exited with code ${code}${lastLine ? `: ${lastLine}` : '.'}`);
  }
  const lines = [...output.matchAll(/^([\w-]+):[ \t]*(\S.*)$/gm)];
  if (lines.length === 0) throw new Error('Its script printed no header, such as "Authorization: Bearer …".');
  return lines.map(([, name = '', value = '']) => [name, value]);
}

async function obtainCredentials(login: TestLogin, session: Session, tools: LoginTools): Promise<void> {
  const { variables } = tools.client.app;
  Object.assign(session, { cookies: new Map(), headers: {}, localStorage: [] });
  if (login.type === 'script') session.headers = checkedHeaders(await runScript(login, tools));
  if (login.type === 'header') {
    session.headers = checkedHeaders(
      Object.entries(login.headers).map(([name, value]) => [name, expand(value, variables)]),
    );
  }
  if (login.type !== 'form') return;
  if (!tools.chromium) throw new Error('A login by form needs Chromium.');
  await tools.chromium.withTab(session, (tab) => submitForm(tab, login, session));
}

const isOpen = ({ status }: HttpReply) => status >= 200 && status < 300;

async function checkSignedIn({ check }: TestLogin, session: Session, { client, pages }: LoginTools): Promise<void> {
  const anonymous = new Session(client);
  if (check) {
    const [own, others] = [await session.get(check), await anonymous.get(check)];
    if (!isOpen(own)) throw new Error(`${check} answered ${own.status || 'nothing'} to it.`);
    if (isOpen(others) && others.body === own.body) throw new Error(`${check} looks the same without it.`);
    return;
  }
  let guarded: string | undefined;
  for (const path of pages.slice(0, MAX_GUARDED_PAGES)) {
    if (!asksForLogin(await anonymous.get(path))) continue;
    if (!asksForLogin(await session.get(path))) return;
    guarded ??= path;
  }
  if (guarded) throw new Error(`${guarded} still asks for a login. If that is right, name another page under "check".`);
}

/** Throws an error that says why the login failed. */
export async function signIn(login: TestLogin, tools: LoginTools): Promise<Session> {
  const session = new Session(tools.client, login.name);
  await obtainCredentials(login, session, tools);
  await checkSignedIn(login, session, tools);
  session.renew = async () => {
    if (login.check && isOpen(await session.get(login.check))) return;
    await obtainCredentials(login, session, tools).catch((cause) => {
      throw new Error(`The test login "${login.name}" failed after the app restarted.`, { cause });
    });
  };
  return session;
}
