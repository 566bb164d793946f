import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { Models } from '../../src/engine/modelling/load.ts';
import { analyseFiles, analyseFolder } from './support.ts';

async function routesOf(app: string): Promise<string[]> {
  const { routes } = await analyseFolder(packagePath('test', 'cases', app));
  return routes.map(({ method, path, parameters, guards }) =>
    [method, path, ...parameters.map((each) => `${each.in}.${each.name}`), ...guards.map((guard) => `@${guard}`)].join(
      ' ',
    ),
  );
}

const flaws = ({ traces }) => traces.map(({ location }) => `${location.file}:${location.line}`);

const app = (body: string) => `from flask import Flask, render_template, request
app = Flask(__name__)
@app.get("/")
def index():
    ${body}
`;

test.each([
  [
    'py-flask',
    ['GET /plants/:number/:genus path.number path.genus query.limit', 'POST /files/:name path.name body.file'],
    ['POST /shop/orders/ body.customer', 'GET /shop/baskets/:owner path.owner'],
  ],
  [
    'py-django',
    [
      'POST /garden/search/ body.genus @login_required @require_POST',
      'ALL /garden/years/:year/:note path.year path.note',
    ],
    ['ALL /garden/beds/:number/:genus/ path.number path.genus query.next @login_required'],
    [
      'POST /garden/notes/:slug/ path.slug body.text @LoginRequiredMixin',
      'GET /api/plants/:pk/ path.pk @IsAuthenticated',
    ],
    ['POST /api/plants/:pk/copy/ path.pk body.genus @IsAuthenticated'],
  ],
  [
    'py-fastapi',
    [
      'GET /v1/books/:key path.key query.order query.way query.limit query.shelf query.q header.x-tenant @session @tenant',
    ],
    ['POST /v1/books/ body.title body.pages cookie.reader @session'],
  ],
  ['py-aiohttp', ['GET /hello/:name path.name', 'POST /fetch body.host body.url body.next']],
  ['py-http-server', ['GET /leave query.next query.name', 'POST /* header.Content-Length']],
  ['py-openapi', ['POST /v1/hosts/:name path.name query.count body.label body.family @token']],
  [
    'py-graphql',
    ['MUTATION Mutation.rotate argument.name argument.keep', 'QUERY Query.usage argument.folder argument.depth'],
  ],
])('lists the routes of %s', async (name, ...expected) => {
  expect(await routesOf(name)).toEqual(expect.arrayContaining(expected.flat()));
});

test('every Python sink has a fix of its own', async () => {
  const catalogue = await (await Models.load([], ['python'])).catalogue('python');
  const sinks = catalogue.apis.flatMap(({ call, set }) => [call, set].flatMap((each) => each?.sinks ?? []));

  expect(sinks).not.toHaveLength(0);
  expect(sinks.filter(({ kind, fix }) => kind !== 'store' && !/```(python|jinja)/.test(fix ?? ''))).toEqual([]);
});

test('two apps in one repository each import their own module', async () => {
  const main = `import store\n${app('store.find(request.args["q"])')}`;
  const result = await analyseFiles({
    'one/main.py': main,
    'one/store.py': 'def find(text):\n    eval(text)\n',
    'two/main.py': app('pass'),
    'two/store.py': 'def find(text):\n    eval(text)\n',
  });

  expect(flaws(result)).toEqual(['one/store.py:2']);
});

test("a package's own module hides no library of the same name", async () => {
  const result = await analyseFiles({
    'site/__init__.py': '',
    'site/requests.py': 'def get(address):\n    pass\n',
    'site/views.py': `import requests\n${app('requests.get(request.args["q"])')}`,
  });

  expect(flaws(result)).toEqual(['site/views.py:6']);
});

test("a script's functions are no library's", async () => {
  const script =
    'import os\ndef build(target):\n    os.system("make " + target)\nif __name__ == "__main__":\n    build("all")\n';

  expect(flaws(await analyseFiles({ 'scripts/build.py': script }))).toEqual([]);
  expect(flaws(await analyseFiles({ 'builder.py': script.replace(/if __name__.*/s, '') }))).toEqual(['builder.py:3']);
});

test("a Python app's own scripts are no library", async () => {
  const script = { 'js/show.js': 'module.exports = (code) => eval(code);' };

  expect(flaws(await analyseFiles({ 'app.py': app('pass'), ...script }))).toEqual([]);
  expect(flaws(await analyseFiles(script))).toEqual(['js/show.js:1']);
});

test("a Node package's pages aren't read as Python templates", async () => {
  const { traces, filesRead } = await analyseFiles({
    'api/app.py': app('pass'),
    'api/templates/a.html': '',
    'web/package.json': '{}',
    'web/templates/b.html': '<script>eval(location.hash.slice(1))</script>',
  });

  expect(filesRead).toContain('api/templates/a.html');
  expect(traces).toMatchObject([{ location: { file: 'web/templates/b.html' }, cwe: 94 }]);
});

test('a template of any pieces is read to its last line', async () => {
  const pieces =
    `{{ }} {% %} {{ }} {% %} ( ) [ ] { } | . , : = ~ a b 1 "x" ' safe e if else for in is not set with as macro endmacro endfor include class \n`.split(
      ' ',
    );
  let seed = 7;
  const pick = () => {
    seed = (seed * 48271) % 2147483647;
    return pieces[seed % pieces.length];
  };
  const noise = () => Array.from({ length: 300 }, pick).join(' ');
  const pages = Array.from({ length: 40 }, (_, index) => [
    `templates/${index}.html`,
    `${noise()} }} %}\n{{ request.args.q|safe }}`,
  ]);
  const { skipped, traces } = await analyseFiles({ 'app.py': app('pass'), ...Object.fromEntries(pages) });

  expect(skipped).toEqual([]);
  expect(traces).toHaveLength(pages.length);
});
