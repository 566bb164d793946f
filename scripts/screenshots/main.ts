import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../../src/core/errors.ts';
import { Teardown } from '../../src/platform/teardown.ts';
import { launchChromium } from '../../test/browser/chromium.ts';
import { capture, plan } from './capture.ts';
import { captureForLanding } from './landing.ts';
import { seed, startHostedServer } from './seed.ts';

const options = {
  out: { type: 'string' },
  only: { type: 'string', default: '' },
  landing: { type: 'boolean' },
} as const;

async function run(teardown: Teardown): Promise<void> {
  const { out, only, landing } = parseArgs({ options }).values;
  if (!out && !landing) throw new Error('Give --out DIR [--only REGEX], or --landing.');
  const visits = plan(new RegExp(only));
  if (visits.length === 0) throw new Error(`No picture matches "${only}". Names look like about-fr-dark-narrow.`);

  const data = await mkdtemp(join(tmpdir(), 'proofline-screenshots-'));
  teardown.add(() => rm(data, { recursive: true, force: true }));
  const server = await startHostedServer(data);
  teardown.add(server.close);
  const seeded = await seed(server);
  const browser = await launchChromium();
  teardown.add(() => browser.close());
  const stage = { ...seeded, browser, origin: server.publicUrl };

  if (landing) await captureForLanding(stage);
  if (!out) return;
  // npm runs scripts in the package's root, and keeps the user's folder here.
  const folder = resolve(process.env.INIT_CWD ?? '', out);
  await mkdir(folder, { recursive: true });
  if ((await capture(stage, visits, folder)) > 0) process.exitCode = 1;
}

const teardown = new Teardown();
await run(teardown)
  .catch((error) => {
    console.error(`screenshots: ${messageOf(error)}`);
    process.exitCode = 2;
  })
  .finally(teardown.run);
