import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/core/package-root.ts';
import { analyseFiles, analyseFolder } from './support.ts';

async function routesOf(app: string): Promise<string[]> {
  const { routes } = await analyseFolder(packagePath('test', 'cases', app));
  return routes
    .map(({ method, path, parameters, guards }) =>
      [method, path, ...parameters.map((each) => `${each.in}.${each.name}`), ...guards.map((name) => `@${name}`)].join(
        ' ',
      ),
    )
    .sort();
}

test("lists Spring's routes with the first security rule that matches each", async () => {
  expect(await routesOf('java-spring')).toEqual([
    'GET /admin/files/{name} path.name @hasRole(ADMIN)',
    'GET /api/orders query.buyer query.in query.sort @authenticated',
    'GET /api/orders/escaped query.name @allowAnyone',
    'GET /api/orders/hello query.name @allowAnyone',
    'GET /api/orders/import query.text query.column @allowAnyone',
    'GET /api/orders/plain query.name @allowAnyone',
    'GET /help query.topic @authenticated',
    'GET /leave query.next query.order @authenticated',
    'GET /search query.term @allowAnyone',
    'POST /admin/files body.file @hasRole(ADMIN)',
    'POST /api/orders/report @authenticated @PreAuthorize',
    'PUT /api/orders/{id}/note path.id @authenticated',
  ]);
});

test('lists resources and servlets', async () => {
  expect(await routesOf('java-mybatis')).toEqual([
    'GET /plants query.genus query.bed',
    'GET /plants/{name} path.name',
    'POST /plants/search @RolesAllowed',
  ]);
  expect(await routesOf('java-servlets')).toEqual([
    'GET /tickets query.title',
    'POST /tickets query.title query.role',
    'POST /tools query.host header.X-Hook',
    'PUT /tools',
  ]);
});

test('names the entity that a repository stores', async () => {
  const { routes } = await analyseFiles({
    'Hives.java':
      'import org.springframework.data.jpa.repository.*; interface Hives extends JpaRepository<Hive, Long> { Hive findByYard(String yard); }',
    'Api.java': `import org.springframework.web.bind.annotation.*;
      @RestController class Api { Hives all; @PostMapping("/copy") void copy() { all.save(all.findByYard("north")); } }`,
  });
  expect(routes[0].data).toEqual([
    { name: 'Hive', access: 'read' },
    { name: 'Hive', access: 'write' },
  ]);
});

// Each step takes the text in `$a` on to `$b`, or drops it.
const passing = [
  'String $b = "x" + $a;',
  'var $b = $a.trim();',
  'String $b = "x"; if (Math.random() > 0.5) $b = $a;',
  'String $b = ""; for (String $bp : List.of($a)) $b += $bp;',
  'String $b = Help.first($a, "x");',
  'String $b = Help.apply($bt -> $bt, $a);',
  'String $b = new Box($a).open();',
  'Box $bo = new Box("x"); $bo.item = $a; String $b = $bo.open();',
  'var $bm = new HashMap<String, String>(); $bm.put("k", $a); String $b = $bm.get("k");',
  'var $bs = new StringBuilder(); $bs.append("x").append($a); String $b = $bs.toString();',
  'String $b; try { throw new RuntimeException($a); } catch (RuntimeException $be) { $b = $be.getMessage(); }',
];
const dropping = [
  'String $b = $a; $b = "x";',
  'String $b = 7 / 2 > 3 ? $a : "x";',
  'String $b = Help.first("x", $a);',
  'String $b = Help.apply($bt -> "x", $a);',
  'String $b = new Box($a).label;',
  'var $bm = new HashMap<String, String>(); $bm.put("k", $a); String $b = $bm.get("j");',
  'String $b = String.valueOf(Integer.parseInt($a));',
];
const imports = 'import java.util.*; import java.util.function.*; import javax.servlet.http.*;';
const helpers = `
  class Help {
    static String first(String a, String b) { return a; }
    static String apply(UnaryOperator<String> use, String text) { return use.apply(text); }
  }
  class Box { String label = "x", item; Box(String item) { this.item = item; } String open() { return item; } }`;

test('finds a flaw in a generated program exactly when every step passes input on, however it is laid out', async () => {
  const step = fc.oneof({ arbitrary: fc.constantFrom(...passing), weight: 3 }, fc.constantFrom(...dropping));
  const programs = fc.sample(fc.array(step, { minLength: 1, maxLength: 5 }), { seed: 2, numRuns: 150 });
  const classWith = (name: string, gap: string) =>
    programs
      .map((steps, index) => {
        const body = steps.map((each, at) => each.replaceAll('$a', name + at).replaceAll('$b', name + (at + 1)));
        return `void m${index}(HttpServletRequest r) { String ${name}0 = r.getParameter("q"); ${body.join(gap)} Runtime.getRuntime().exec(${name}${steps.length}); }`;
      })
      .join('\n');
  const real = programs.flatMap((steps, index) => (steps.every((each) => passing.includes(each)) ? [index + 1] : []));
  expect(real.length).toBeGreaterThan(30);

  for (const files of [
    { 'A.java': `${imports} class A { ${classWith('v', ' ')} }\n${helpers}` },
    { 'A.java': `${imports} class A { ${classWith('text', ' /* ; */ ')} }`, 'Help.java': imports + helpers },
  ]) {
    const { traces } = await analyseFiles(files);
    expect(traces.map(({ location }) => location.line)).toEqual(real);
  }
});

test('damaged Java, pages and mappers never break the engine', async () => {
  const originals = [
    'java-language/Jobs.java',
    'java-spring/src/main/java/shop/web/OrderController.java',
    'java-servlets/src/main/webapp/WEB-INF/ticket.jsp',
    'java-mybatis/src/main/resources/mapper/PlantMapper.xml',
  ];
  const pieces = fc.constantFrom(
    '',
    '{',
    '}',
    '(',
    ')',
    '"',
    '->',
    '::',
    '<',
    '@',
    'class ',
    'case ',
    'new ',
    '%>',
    ';',
  );
  const edits = fc.array(fc.tuple(fc.nat(1000), fc.nat(40), pieces), { minLength: 1, maxLength: 8 });
  const files = fc
    .sample(fc.tuple(fc.constantFrom(...originals), edits), { seed: 3, numRuns: 80 })
    .map(([name, changes], index) => {
      const damaged = changes.reduce(
        (text, [place, length, piece]) => {
          const at = Math.floor((text.length * place) / 1000);
          return text.slice(0, at) + piece + text.slice(at + length);
        },
        readFileSync(packagePath('test', 'cases', name), 'utf8'),
      );
      return [`${index}/${name}`, damaged];
    });

  const { skipped } = await analyseFiles(Object.fromEntries(files));
  expect(skipped.filter(({ reason }) => reason !== 'syntax_error')).toEqual([]);
});

test.each([
  'class A { void f(String @Nullable ... names) {} }',
  'import module java.base;\nclass A { int f(Object o) { return switch (o) { case final Integer n -> n; default -> 0; }; } }',
  'class A { void f(Object o) { if (o instanceof Pair(var _, Outer.Inner(int b))) o.forEach((_, _) -> {}); } }',
  'class A extends B { A(int size) { check(size); super(size); } }',
  'void main() { System.out.println("Hello"); }',
  'open module a.b { requires transitive c.d; }',
  'class A { java.util.@Nullable List<@A int @B []> a = new int @C [0]; @interface B { int c() default 0x1F; } }',
])('valid Java is no gap: %s', async (code) => {
  expect((await analyseFiles({ 'A.java': code })).skipped).toEqual([]);
});

test.each([
  ['a compact source file', 'METHOD'],
  ['a class with a broken member', 'class A {\n  interface B {} 75 ℃, 36 µm\n  record C(int d) {}\n  METHOD\n}'],
])('traces the methods of %s', async (_, code) => {
  const method = 'void run(HttpServletRequest r) { Runtime.getRuntime().exec(r.getParameter("q")); }';
  const { traces } = await analyseFiles({ 'A.java': `${imports}\n${code.replace('METHOD', method)}` });
  expect(traces.map(({ rule }) => rule)).toEqual(['command-injection']);
});
