import { expect, test } from 'vitest';
import { conventionsOf } from '../../src/audit/conventions.ts';

const manifests = ['packages/api/package.json', 'packages/build/package.json', 'env/pyvenv.cfg', 'orders/pom.xml'];
const reasonOf = conventionsOf({ files: manifests.map((path) => ({ path, diskPath: '', size: 0 })), skipped: [] });

const expected = {
  test: 'test/a.js server/Tests/a.js src/a.test.ts src/a.spec.tsx app/__tests__/a.js packages/api/test/a.js test.js cypress/a.js shop/tests.py test_shop.py conftest.py orders/src/test/java/A.java',
  vendored:
    'vendor/a.js public/js/vendor/a.js packages/api/third_party/a.js web/bower_components/a.js js/jquery-3.7.1.js env/bin/a.py',
  generated:
    'dist/a.js packages/api/build/a.js web/.next/a.js src/generated/a.ts src/routeTree.gen.ts shop/migrations/0001_initial.py orders/target/A.java',
  minified: 'public/chart.min.js',
};

test.each(Object.entries(expected))('leaves out %s code', (reason, paths) => {
  for (const path of paths.split(' ')) expect(reasonOf(path), path).toBe(reason);
});

test.each(
  `lib/a.js bin/serve public/a.js src/build/a.ts packages/build/a.ts routes/test-drive.ts routes/test.js src/latest.js
   app/api/test/route.ts pages/tests/index.tsx src/vendor/vendor.controller.ts src/fixtures/league.ts src/spec/a.ts
   src/coverage/policy.ts src/admin.js contest/a.js examples/a.js js/jquery.gallery.js environment/a.py migrations/views.py api/tests.py
   src/main/java/com/school/test/A.java`.split(/\s+/),
)('reads %s', (path) => {
  expect(reasonOf(path)).toBeUndefined();
});
