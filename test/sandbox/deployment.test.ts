import { spawnSync } from 'node:child_process';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Masker, readSandboxSettings } from '../../src/sandbox/index.ts';
import { folderWith } from '../support/files.ts';
import { requirePackages } from '../support/programs.ts';
import { deploy, listenOutside, runIn, SERVER, settingsWith } from './support.ts';

test('runs each step in order, with fresh services, extra processes and a flag', async () => {
  requirePackages('postgresql', 'redis-server');
  const { app, logs, failure, deployment } = await deploy(
    {
      install: 'echo installed > note',
      services: ['postgres', 'redis'],
      env: { POSTGRES_DB: 'shop' },
      build: 'cat note',
      migrate: 'psql -q "$DATABASE_URL" -c "create table notes (body text)"',
      seed: 'psql -qc "insert into notes values (current_database())"\r\nredis-cli -u "$REDIS_URL" incr visits',
      processes: { mailer: 'echo sending; sleep 60' },
    },
    { flags: [{ name: 'note', script: `psql -qc "insert into notes values ('$FLAG')"` }] },
  );

  expect(failure).toBeUndefined();
  expect(logs.deployment).toMatch(
    /==> install\n.*==> build\ninstalled\n==> migrate\n==> seed\n1\n==> start\n==> flag/s,
  );
  expect(logs.run).toBe('[mailer] sending\n');
  const rows = await runIn(app.box, 'psql -h 127.0.0.1 -U postgres -At shop -c "select body from notes"');
  expect(rows.output).toBe(`shop\n${app.flags[0].value}\n`);
  expect(deployment.state.script).toMatch(/^# Install.*# Service: postgres.*# Start\nnode server.js\n.*# Flag: note/s);
});

test('the install reaches only allowed registries, and alone has their credentials', async () => {
  const folder = folderWith({
    'package/package.json': '{"name":"private-thing","version":"1.0.0"}',
    'package/index.js': '',
  });
  const tarball = spawnSync('tar', ['-cz', 'package'], { cwd: folder }).stdout;
  const registry = await listenOutside(({ headers, url }, reply) => {
    if (headers.authorization !== 'Bearer registry-token') return reply.writeHead(401).end();
    const version = { name: 'private-thing', version: '1.0.0', dist: { tarball: `${registry.url}/thing.tgz` } };
    reply.end(
      url === '/thing.tgz'
        ? tarball
        : JSON.stringify({ versions: { '1.0.0': version }, 'dist-tags': { latest: '1.0.0' } }),
    );
  });
  const other = await listenOutside();
  const { app, logs } = await deploy(
    {
      install: [
        'npm install private-thing',
        'echo "install: $NPM_TOKEN, [$API_KEY]"',
        `curl -s ${other.url}; curl -sp ${other.url} || curl -s --noproxy '*' ${registry.url} || echo no way round`,
      ].join('\n'),
      start: 'echo "app: [$NPM_TOKEN], $API_KEY"; node -r private-thing server.js',
    },
    {
      settings: settingsWith({ allowed: [registry.url] }),
      credentials: [{ url: registry.url, token: 'registry-token', variable: 'NPM_TOKEN' }],
      env: { API_KEY: 'the-api-key' },
    },
  );

  expect(logs.deployment).toContain('install: [masked], []');
  expect(logs.deployment).toContain(`refused a connection to 127.0.0.1:${other.port}`);
  expect(logs.deployment).toContain('no way round');
  expect(other.seen.connections).toBe(0);
  expect(logs.run).toBe('app: [], [masked]\n');
  expect(await runIn(app.box, 'grep -rl registry-token /work /tmp')).toEqual({ code: 1, output: '' });
});

test('a refused host is the likely cause of a failed install', async () => {
  const { url, port } = await listenOutside();
  const { failure } = await deploy({ install: `curl -fsS ${url}` });

  expect(failure.likelyCause).toContain(`tried to reach 127.0.0.1:${port}`);
});

test.each([
  [{ start: 'node -r left-out server.js' }, 'start', 'The app exited with code 1.', "left-out isn't installed"],
  [
    { migrate: 'no-such-tool up' },
    'migrate',
    'The migrate script exited with code 127.',
    "no-such-tool isn't installed",
  ],
  [{ start: `node -e "require('net').connect(5432, '127.0.0.1')"` }, 'start', 'The app exited', 'Add postgres'],
  [
    { start: 'sleep 60', processes: { jobs: 'printf "MAIL_KEY is not set"; exit 3' } },
    'start',
    'jobs exited with code 3',
    'MAIL_KEY',
  ],
])('a failure has its last lines and its likely cause: %j', async (instructions, step, message, cause) => {
  const { failure, statuses } = await deploy(instructions);

  expect(failure).toMatchObject({
    step,
    message: expect.stringContaining(message),
    likelyCause: expect.stringContaining(cause),
  });
  expect(failure.lastLines).not.toEqual([]);
  expect(statuses).toEqual(['creating', 'deploying', 'failed']);
});

test('finds the port when none is given, and names it when the wrong one is', async () => {
  const files = { 'server.js': SERVER.replace('process.env.PORT', "8123, '127.0.0.1'") };
  const wrong = await deploy({ port: 4000 }, { files, settings: settingsWith({ limits: { startSeconds: 3 } }) });

  expect((await deploy({}, { files })).app.port).toBe(8123);
  expect(wrong.failure.likelyCause).toBe('The app listens on port 8123 instead.');
});

test('with no bubblewrap, nothing runs', async () => {
  vi.stubEnv('PATH', folderWith());
  onTestFinished(() => vi.unstubAllEnvs());
  const { failure, logs } = await deploy({ install: 'echo ran' });

  expect(failure).toMatchObject({ step: 'sandbox', message: expect.stringContaining('apt-get install bubblewrap') });
  expect(logs).toEqual({ deployment: '', run: '' });
});

test('a secret is masked when it arrives in pieces, or spans lines', async () => {
  const start = 'printf first-ha; sleep 0.2; echo lf-and-rest; echo "$PEM"; exit 1';
  const { logs } = await deploy({ start }, { env: { KEY: 'first-half-and-rest', PEM: 'line one\nline two' } });

  expect(logs.run).toMatch(/^(\[masked\]\n)+$/);
});

test('a secret is masked however it is escaped', () => {
  const secret = 'p&ss "wörd"';
  const masker = new Masker([secret, 'mask', 'postgres://me:hunter22@db/app', 'true']);
  const spellings = [JSON.stringify(secret), encodeURIComponent(secret), 'p&amp;ss &quot;wörd&quot;', 'hunter22 true'];

  expect(spellings.map((text) => masker.mask(text))).toEqual(['"[masked]"', '[masked]', '[masked]', '[masked] true']);
});

test.each(['it&#39;s &#34;ö&#34;&amp;', 'it&#x27;s &quot;ö&quot;&amp;', `it's "ö"&amp;`, `it's \\"\\u00f6\\"&`])(
  'a secret is masked when a framework writes it as %s',
  (text) => expect(new Masker([`it's "ö"&`]).mask(text)).toBe('[masked]'),
);

test("the registries are the machine's own without its login, or else the public ones", async () => {
  requirePackages('python3-venv');
  const HOME = folderWith({ '.npmrc': 'registry=https://me:pass@npm.example/all/' });
  const { registries } = await readSandboxSettings({
    PATH: process.env.PATH,
    HOME,
    PIP_INDEX_URL: 'http://pip.example:81/simple',
  });

  expect(registries).toMatchObject({
    npm: 'https://npm.example/all/',
    allowed: ['https://npm.example', 'http://pip.example:81'],
  });
  expect((await readSandboxSettings({ PATH: '' })).registries.allowed).toContain('https://files.pythonhosted.org');
  expect(
    (await readSandboxSettings({ PATH: '', SANDBOX_REGISTRIES: 'a.example, http://b.example/x' })).registries.allowed,
  ).toEqual(['https://a.example', 'http://b.example']);
  await expect(readSandboxSettings({ SANDBOX_DISK_MB: '2GB' })).rejects.toThrow(
    'SANDBOX_DISK_MB must be a whole number',
  );
});
