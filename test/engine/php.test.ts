import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { analyseFiles, analyseFolder } from './support.ts';

const caseText = (path: string) => readFileSync(packagePath('test', 'cases', path), 'utf8');
const flaws = ({ traces }) => traces.map(({ location, cwe }) => `${location.line} CWE-${cwe}`);

test.each([
  [
    'php-laravel',
    [
      'GET /hello/{name}',
      'GET /kitchen/recipes auth verified',
      'GET /kitchen/recipes/{recipe} auth verified',
      'GET /kitchen/tools/export/{format} auth verified can:import',
      'GET /leave',
      'GET /page/{number}',
      'POST /kitchen/recipes auth verified',
      'POST /kitchen/tools/import auth verified can:import',
    ],
  ],
  [
    'php-symfony',
    [
      'GET /ferries/{port} access_control(ROLE_USER)',
      'GET /notices/{topic}',
      'GET /timetable/{line}/{day}',
      'POST /ferries/{id}/ticket access_control(ROLE_USER) IsGranted(ROLE_CLERK)',
    ],
  ],
  [
    'php-wordpress',
    [
      'ALL /wp-admin/admin-ajax.php?action=find_booking public',
      'ALL /wp-admin/admin-post.php?action=cancel_booking logged_in check_admin_referer current_user_can(edit_posts)',
      'GET /wp-json/bookings/v1/rooms/{id} current_user_can(read)',
    ],
  ],
  ['php-language', ['GET /index.php']],
])('lists the routes of %s with their guards', async (app, expected) => {
  const { routes } = await analyseFolder(packagePath('test', 'cases', app));

  expect(routes.map(({ method, path, guards }) => [method, path, ...guards].join(' ')).sort()).toEqual(expected);
});

test('renaming variables, adding comments and changing line endings leave the findings the same', async () => {
  const original = caseText('php-pages/tools.php');
  const changed = original
    .replace(/\$(host|part|path|handle|body|name)\b/g, (_, name) => `$${[...name].reverse().join('')}2`)
    .replaceAll(');', ' /* echo $_GET["a"]; */);')
    .replaceAll('\n', '\r\n');
  const expected = flaws(await analyseFiles({ 'tools.php': original }));

  expect(expected.length).toBeGreaterThan(15);
  expect(flaws(await analyseFiles({ 'tools.php': `\uFEFF${changed}` }))).toEqual(expected);
});

test('damaged code and templates never break the engine', async () => {
  const originals = fc.constantFrom(
    'php-language/public/index.php',
    'php-language/src/Archive.php',
    'php-laravel/routes/web.php',
    'php-laravel/resources/views/recipes/index.blade.php',
    'php-symfony/src/Controller/FerryController.php',
    'php-symfony/templates/ferry/list.html.twig',
    'php-wordpress/bookings.php',
  );
  const pieces = fc.constantFrom('', ...'{ } ( ) [ " $ => :: -> ?> <?= ... & @foreach( {!! {{ ,'.split(' '));
  const edits = fc.array(fc.tuple(fc.nat(1000), fc.nat(30), pieces), { minLength: 1, maxLength: 6 });
  const files = fc.sample(fc.tuple(originals, edits), { seed: 5, numRuns: 60 }).map(([name, changes], index) => [
    `${index}/${name}`,
    changes.reduce((text, [place, length, piece]) => {
      const at = Math.floor((text.length * place) / 1000);
      return text.slice(0, at) + piece + text.slice(at + length);
    }, caseText(name)),
  ]);
  const { skipped, filesRead } = await analyseFiles(Object.fromEntries(files));

  expect(skipped.filter(({ reason }) => reason !== 'syntax_error')).toEqual([]);
  expect(filesRead.length).toBeGreaterThan(50);
});
