import type { DeploymentInstructions, TestLogin } from '../../src/contract/index.ts';

/** `key` tells React which row is which. */
export interface Pair {
  key: number;
  name: string;
  value: string;
}

export interface LoginValues {
  key: number;
  name: string;
  type: TestLogin['type'];
  check: string;
  path: string;
  fields: Pair[];
  headers: Pair[];
  script: string;
}

export interface FormValues extends Record<'install' | 'build' | 'migrate' | 'seed' | 'start' | 'port', string> {
  services: NonNullable<DeploymentInstructions['services']>;
  processes: Pair[];
  env: Pair[];
  logins: LoginValues[];
}

let lastKey = 0;

export function toPairs(values: Record<string, string> = {}): Pair[] {
  return Object.entries(values).map(([name, value]) => ({ key: ++lastKey, name, value }));
}

function fromPairs(pairs: Pair[]): Record<string, string> {
  return Object.fromEntries(
    pairs.filter(({ name, value }) => name || value).map(({ name, value }) => [name.trim(), value]),
  );
}

export function toLoginValues(login: TestLogin): LoginValues {
  return {
    key: ++lastKey,
    name: login.name,
    type: login.type,
    check: login.check ?? '',
    path: login.type === 'form' ? login.path : '/login',
    fields: toPairs(login.type === 'form' ? login.fields : { username: '', password: '' }),
    headers: toPairs(login.type === 'header' ? login.headers : { Authorization: '' }),
    script: login.type === 'script' ? login.script : '',
  };
}

function toLogin({ name, type, check, path, fields, headers, script }: LoginValues): TestLogin {
  const every = { name: name.trim(), check: check.trim() || undefined };
  if (type === 'form') return { ...every, type, path: path.trim(), fields: fromPairs(fields) };
  return type === 'header' ? { ...every, type, headers: fromPairs(headers) } : { ...every, type, script };
}

export function toFormValues(instructions: Partial<DeploymentInstructions>): FormValues {
  const { install = '', build = '', migrate = '', seed = '', start = '', port = '', services = [] } = instructions;
  return {
    ...{ install, build, migrate, seed, start, services },
    port: String(port),
    processes: toPairs(instructions.processes),
    env: toPairs(instructions.env),
    logins: (instructions.login ?? []).map(toLoginValues),
  };
}

/** Empty fields are sent too, so that detection doesn't fill in what the user has cleared. */
export function toInstructions({ port, processes, env, logins, ...rest }: FormValues): DeploymentInstructions {
  return {
    ...rest,
    port: port ? Number(port) : undefined,
    processes: fromPairs(processes),
    env: fromPairs(env),
    login: logins.map(toLogin),
  };
}
