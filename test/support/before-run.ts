import { execFileSync } from 'node:child_process';
import { startPostgres } from './postgres.ts';

export async function setup({ provide }) {
  // The command, the scan process and the dashboard are tested as they ship, from dist/.
  execFileSync(process.execPath, ['scripts/build.mjs', '--if-stale'], { stdio: 'inherit' });
  const { socketFolder, stop } = await startPostgres();
  provide('postgres', socketFolder);
  return stop;
}
