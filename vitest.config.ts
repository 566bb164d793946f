import { defineConfig } from 'vitest/config';

// These import src/ directly, so they start without waiting for a build.
const withoutBuild = ['core', 'engine', 'sources', 'platform'].map((folder) => `test/${folder}/**/*.test.ts`);

export default defineConfig({
  test: {
    testTimeout: 60_000,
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
          globalSetup: 'test/support/build.ts',
        },
      },
    ],
  },
});
