/** The entry point of the process that fetches and audits one scan's code. It never sees the database. */
import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { tuneRuntimeForScanning } from '../../audit/index.ts';
import type { ScanProgress } from '../../contract/index.ts';
import { packagePath } from '../../core/package-root.ts';
import type { AuditEvent } from '../../core/report.ts';
import type { FromChild, ToChild } from './messages.ts';
import { perform } from './perform.ts';

const PROGRESS_EVERY_MS = 100;

tuneRuntimeForScanning();

const [parentId, memoryMb] = process.argv.slice(2).map(Number);
new Worker(packagePath('dist', 'scan-watchdog.js'), { workerData: { parentId, memoryMb } }).unref();

function send(message: FromChild): void {
  process.send?.(message);
}

let lastSent = { phase: '', time: 0 };

function sendProgress(progress: ScanProgress): void {
  const time = performance.now();
  const isMilestone = progress.phase !== lastSent.phase || progress.done === progress.total || progress.done === 0;
  if (!isMilestone && time - lastSent.time < PROGRESS_EVERY_MS) return;
  lastSent = { phase: progress.phase, time };
  send({ type: 'progress', progress });
}

function sendEvent(event: AuditEvent): void {
  if (event.type === 'progress') sendProgress({ phase: event.phase, done: event.done, total: event.total });
  if (event.type === 'proving') sendProgress({ phase: 'prove', done: event.done, total: event.total });
  if (event.type === 'deployment' || event.type === 'log') send(event);
  if (event.type !== 'deployment') return;
  const { status } = event.deployment;
  if (status === 'creating' || status === 'ready') {
    sendProgress({ phase: status === 'ready' ? 'prove' : 'deploy', done: 0, total: 0 });
  }
}

const answers = new EventEmitter();

async function resolveInParent(host: string): Promise<string[]> {
  send({ type: 'resolve', host });
  const [addresses] = await once(answers, `host:${host}`);
  return addresses;
}

// The parent ends this process once it has the outcome.
process.on('message', async (message: ToChild) => {
  if (message.type === 'addresses') {
    answers.emit(`host:${message.host}`, message.addresses);
    return;
  }
  const outcome = await perform(message.task, sendEvent, message.parentResolves ? resolveInParent : undefined);
  send({ type: 'outcome', outcome });
});
