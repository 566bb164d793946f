#!/usr/bin/env node
import { messageOf } from '../core/errors.ts';
import { version } from '../core/version.ts';
import { UsageError, usage } from './usage.ts';

const [command, ...args] = process.argv.slice(2);

try {
  if (command === '--version') process.stdout.write(`${version}\n`);
  else if (command === 'serve') await (await import('./serve.ts')).serve();
  else if (command === 'worker') await (await import('./worker.ts')).worker();
  else if (command === 'login-link') await (await import('./login-link.ts')).loginLink();
  else throw new UsageError(`Unknown command ${command} ${args}\n${usage}`);
} catch (error) {
  process.stderr.write(`proofline: ${messageOf(error)}\n`);
  process.exitCode = 2;
}
