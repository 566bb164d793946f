import { execFileSync } from 'node:child_process';

/** The command, the scan process and the dashboard are tested as they ship, from dist/. */
export function setup() {
  execFileSync('npm', ['run', '--silent', 'build'], { stdio: 'inherit' });
}
