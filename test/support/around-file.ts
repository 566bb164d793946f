import { afterAll, vi } from 'vitest';
import { cleanUps } from './clean-ups.ts';

// Files share a process, since loading the server takes longer than most of their tests. Each leaves it as it was.
afterAll(async () => {
  vi.unstubAllEnvs();
  vi.resetConfig();
  await Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp()));
});
