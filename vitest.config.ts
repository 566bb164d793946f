import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    exclude: ['test/cases/**'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
