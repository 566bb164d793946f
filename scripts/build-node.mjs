import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** The bundles that run on Node. Each process and worker thread has its own entry. */
export const nodeBuild = {
  absWorkingDir: root,
  entryPoints: {
    cli: 'src/cli/main.ts',
    'parse-models': 'src/engine/modelling/parse-models.ts',
    'engine-worker': 'src/engine/worker.ts',
    'dependency-process': 'src/audit/dependencies/process.ts',
    'scan-process': 'src/scans/process/main.ts',
    'scan-watchdog': 'src/scans/process/watchdog.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  sourcemap: true,
  logLevel: 'warning',
};

/** One file with no imports of ours, because it is copied alone into each sandbox. */
export const guestBuild = {
  ...nodeBuild,
  entryPoints: { 'sandbox-guest': 'src/sandbox/bubblewrap/guest.ts' },
  splitting: false,
  sourcemap: false,
};
