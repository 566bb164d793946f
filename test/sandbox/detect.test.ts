import { expect, test } from 'vitest';
import { deploymentInstructions } from '../../src/contract/index.ts';
import { detectDeployment } from '../../src/sandbox/index.ts';
import { snapshotFolder } from '../../src/sources/index.ts';
import { folderWith } from '../support/files.ts';

const detect = async (files, folder?) => detectDeployment(await snapshotFolder(folderWith(files)), folder);
const manifest = (fields) =>
  JSON.stringify({ scripts: { start: 'node .' }, dependencies: { express: '5' }, ...fields });
const holding = (text) => expect.stringContaining(text);

const COMPOSE = `services:
  worker:
    build: .
    command: [./run, "the worker"]
  web:
    build: { context: . }
    ports: ["127.0.0.1:80:\${PORT:-8000}"]
    environment:
      - DATABASE_URL=postgres://shop:pw@db:5432/shop
      - CACHE_HOST=cache
      - API_KEY=\${API_KEY}
  db:
    image: postgres:16-alpine
    environment: { POSTGRES_USER: shop }
  cache:
    image: docker.io/library/redis
  search:
    image: elasticsearch:8
`;

test.each([
  ['npm', { 'package.json': manifest({}), 'package-lock.json': '{}' }, { install: 'npm ci', start: 'npm run start' }],
  [
    'pnpm',
    { 'package.json': manifest({ packageManager: 'pnpm@9.1.0+sha512.ab' }), 'pnpm-lock.yaml': '' },
    { install: holding('pnpm@9.1.0\npnpm install'), start: 'pnpm run start' },
  ],
  [
    'Yarn',
    { 'package.json': manifest({}), 'yarn.lock': '' },
    { install: holding('yarn@1\n'), start: 'yarn run start' },
  ],
  [
    'scripts and services',
    {
      'package.json': manifest({
        scripts: { build: '', 'db:migrate': '', seed: '', dev: '' },
        dependencies: { pg: '8', bullmq: '5' },
      }),
    },
    {
      install: 'npm install',
      build: 'npm run build',
      migrate: 'npm run db:migrate',
      seed: 'npm run seed',
      start: 'npm run dev',
      services: ['postgres', 'redis'],
    },
  ],
  [
    'a server file',
    { 'package.json': '{"main": "my $app.js"}', 'my $app.js': 'app.listen(80)' },
    { start: "node './my $app.js'" },
  ],
  [
    'Django, beside a front end',
    {
      'site/manage.py': 'import django',
      'requirements.txt': 'Django\npsycopg[binary]\n# redis',
      'package.json': manifest({}),
    },
    {
      install: holding('pip install -r requirements.txt'),
      migrate: holding('./site/manage.py migrate'),
      start: holding('runserver'),
      services: ['postgres'],
    },
  ],
  [
    'a Flask factory',
    { 'shop/__init__.py': 'def create_app():\n  return Flask(__name__)', 'pyproject.toml': '', 'uv.lock': '' },
    { install: holding('uv sync'), start: 'flask --app shop run --port "$PORT"' },
  ],
  [
    'FastAPI',
    { 'api/main.py': 'api = FastAPI()', 'tests/x.py': 'app = Flask()', 'requirements.txt': 'fastapi' },
    { install: holding('pip install uvicorn'), start: 'uvicorn api.main:api --port "$PORT"' },
  ],
  [
    'a plain script',
    { 'run.py': 'if __name__ == "__main__":\n  server.serve_forever()' },
    { start: 'python3 ./run.py' },
  ],
  [
    'a Procfile',
    { Procfile: '# ours\nrelease: ./migrate\nweb: ./serve -p $PORT \nmail: ./mail' },
    { migrate: './migrate', start: './serve -p $PORT', processes: { mail: './mail' } },
  ],
])('detects %s', async (_what, files, instructions) => {
  const detection = await detect(files);

  expect(detection).toEqual({ instructions, problems: [], isReady: true });
  expect(deploymentInstructions.safeParse(detection.instructions).error).toBeUndefined();
});

test("drafts from a compose file, and names what can't run", async () => {
  expect(await detect({ 'compose.yml': COMPOSE, Dockerfile: 'FROM scratch\nCMD ["./run", "web"]' })).toEqual({
    instructions: {
      start: './run web',
      port: 8000,
      processes: { worker: "./run 'the worker'" },
      services: ['postgres', 'redis'],
      env: {
        POSTGRES_USER: 'shop',
        POSTGRES_DB: 'shop',
        DATABASE_URL: 'postgres://shop:pw@127.0.0.1:5432/shop',
        CACHE_HOST: '127.0.0.1',
      },
    },
    problems: ["compose.yml: search can't run, because the sandbox runs no images (elasticsearch:8)."],
    isReady: false,
  });
});

test.each([
  [{ 'package.json': manifest({ dependencies: { mongoose: '8' } }) }, [holding('MongoDB')]],
  [{ 'package.json': '{ oops' }, ["package.json isn't valid JSON."]],
  [{ 'compose.yml': 'a: [' }, ["compose.yml isn't valid YAML."]],
  [{ 'package.json': '{"main": "index.js"}', 'index.js': 'module.exports = 1' }, []],
])('%j is not ready', async (files, problems) => {
  expect(await detect(files)).toMatchObject({ problems, isReady: false });
});

test('files saved on Windows, in a folder of a monorepo, give the same draft', async () => {
  const files = { 'package.json': manifest({}), Procfile: 'web: npm start\nmail: ./mail\n', 'compose.yml': COMPOSE };
  const resaved = Object.entries(files).map(([name, text]) => [
    `api/${name}`,
    Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  ]);

  expect(await detect(Object.fromEntries(resaved), 'api/')).toEqual(await detect(files));
});

test.each(['https://other.example/login', '//other.example', '/\\other.example'])(
  'a login is never sent to %s',
  (path) => {
    const { error } = deploymentInstructions.safeParse({ start: 'x', login: { type: 'form', path, fields: {} } });

    expect(error.issues).toMatchObject([{ path: ['login', 0, 'path'] }]);
  },
);
