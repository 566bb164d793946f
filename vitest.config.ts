import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// These import src/ directly, so they start without waiting for a build.
const withoutBuild = ['core', 'engine', 'sources'].map((folder) => `test/${folder}/**/*.test.ts`);

export default defineConfig({
  test: {
    // Much of the time goes on waiting for servers and browsers.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    isolate: false,
    // For processes that inherit it. The helpers that start one with a bare environment set it too.
    env: { OSV_DISABLED: 'true' },
    setupFiles: 'test/support/around-file.ts',
    experimental: { fsModuleCache: true },
    testTimeout: 180_000,
    hookTimeout: 120_000,
    exclude: ['test/cases/**'],
    projects: [
      { extends: true, test: { name: 'source', include: withoutBuild } },
      {
        extends: true,
        test: {
          name: 'built',
          include: ['test/**/*.test.{ts,tsx}'],
          exclude: withoutBuild,
          globalSetup: 'test/support/before-run.ts',
        },
      },
    ],
  },
});
