import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

// The first starts several times as fast.
const NAMES = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'];
const MAC_APPS = ['Chromium', 'Google Chrome'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);

function findChromium() {
  const onPath = NAMES.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, ...MAC_APPS, chromium.executablePath()].find((path) => existsSync(path));
}

function installChromium() {
  // The lock is the one that the storage tests take to install PostgreSQL.
  const script =
    'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium-headless-shell fonts-liberation';
  const command = ['flock', '/run/lock/proofline-apt', 'sh', '-c', script];
  if (process.getuid() !== 0) command.unshift('sudo', '-n');
  spawnSync(command[0], command.slice(1), { stdio: 'ignore' });
}

export function launchChromium() {
  if (!findChromium() && process.platform === 'linux') installChromium();
  const executablePath = findChromium();
  if (!executablePath) throw new Error('The browser tests need Chromium. Run: npx playwright-core install chromium');
  return chromium.launch({ executablePath });
}
