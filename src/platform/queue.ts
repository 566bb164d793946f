import { sql } from 'kysely';
import { fromKysely, PgBoss, type QueueOptions } from 'pg-boss';
import type { Connection } from './database/connection.ts';
import type { Tx } from './database/tables.ts';
import type { Log } from './log.ts';

/** Each job and its payload. A job may run more than once, so every handler is idempotent. */
interface Jobs {
  'scan.run': { scanId: string };
  'scan.ended': { scanId: string };
  'deployment.test': { deploymentId: string };
  'project.inspect': { projectId: string };
  'project.purge': { projectId: string };
  'blob.remove': { key: string };
  'submission.mail': { form: 'waitlist' | 'contact'; id: string };
  'github.delivery': { deliveryId: string };
  /** Looks for what webhooks didn't tell us. */
  'github.catch-up': { atStart: boolean };
  'github.sync': { installationId: number; atStart: boolean };
  /** A repository became served, or still is when a server starts: it is due a first scan, and checks on open pull requests. */
  'github.served': { repositoryId: number };
  'github.post': { repositoryId: number };
  'billing.tick': null;
  'billing.reconcile': null;
  'schedules.tick': null;
  'retention.enforce': null;
  'risks.expire': null;
  'notice.send': { content: object } & (
    | { channelId: string; deliveryId: string }
    | { organisationId: string; ownerId: string }
  );
}

type JobName = keyof Jobs;

type PeriodicJob = { [N in JobName]: Jobs[N] extends null ? N : never }[JobName];

export interface Queue {
  /** The job exists only if `tx` commits. Jobs of one group run one after another. A higher priority goes first. */
  send<N extends JobName>(tx: Tx, name: N, data: Jobs[N], group?: string, priority?: number): Promise<void>;
  /** Sends a job at these times in UTC: once however many processes ask, and once for all that downtime missed. */
  schedule(name: PeriodicJob, cron: string): Promise<void>;
  /** The signal aborts when this process is stopping, or when the job has passed to another. */
  work<N extends JobName>(
    name: N,
    concurrency: number,
    handle: (data: Jobs[N], signal: AbortSignal) => Promise<void>,
  ): Promise<void>;
  /** Puts running jobs back at once. Only for a process that knows it is the only one. */
  reclaimAll(): Promise<void>;
  stop(): Promise<void>;
}

const HEARTBEAT_SECONDS = 15;
const cleanUp: QueueOptions = { retryLimit: 20, retryDelay: 1, retryBackoff: true, retryDelayMax: 3600 };
// The next tick does whatever this one didn't.
const tick: QueueOptions = { retryLimit: 0, retentionSeconds: 3600, deleteAfterSeconds: 3600 };
// About six hours in all, which outlasts a rate limit and most outages.
const askGitHub: QueueOptions = { retryLimit: 80, retryDelay: 1, retryBackoff: true, retryDelayMax: 300 };

const queues: Record<JobName, QueueOptions> = {
  // A scan keeps its own count of failures and its own time limit. A clean restart costs a retry here, not there.
  'scan.run': { retryLimit: 10_000, retryDelay: 0, expireInSeconds: 23 * 3600, retentionSeconds: 10 * 365 * 86_400 },
  'deployment.test': { retryLimit: 20, retryDelay: 0, expireInSeconds: 23 * 3600 },
  'project.inspect': { retryLimit: 5, retryDelay: 1 },
  'project.purge': cleanUp,
  'blob.remove': cleanUp,
  'retention.enforce': cleanUp,
  'submission.mail': cleanUp,
  'github.delivery': askGitHub,
  'github.catch-up': askGitHub,
  'github.sync': askGitHub,
  'github.served': askGitHub,
  // A sweep takes over after a few minutes, so that an outage piles up no jobs.
  'github.post': { ...askGitHub, retryLimit: 8 },
  'scan.ended': { ...cleanUp, retryDelayMax: 60 },
  'risks.expire': cleanUp,
  'schedules.tick': tick,
  'billing.tick': tick,
  'billing.reconcile': cleanUp,
  'notice.send': { retryLimit: 10, retryDelay: 15, retryBackoff: true, retryDelayMax: 3600 },
};

export async function startQueue({ db, queueOptions }: Connection, log: Log): Promise<Queue> {
  const boss = new PgBoss({ ...queueOptions, useListenNotify: true });
  boss.on('error', (err) => log.error({ err }, 'The queue failed'));
  boss.on('warning', ({ message }) => log.warn({ detail: message }, 'The queue gave a warning'));
  await boss.start();

  // Sending to a missing queue inside a transaction would hang PGlite, so all exist from the start.
  for (const [name, options] of Object.entries(queues)) {
    const wanted = { ...options, heartbeatSeconds: HEARTBEAT_SECONDS, notify: true };
    await boss.createQueue(name, wanted);
    // A queue that an earlier release made would otherwise keep that release's options.
    await boss.updateQueue(name, wanted);
  }

  const stopping = new AbortController();
  return {
    async send(tx, name, data, group, priority = 0) {
      await boss.send(name, data, { db: fromKysely(tx), priority, ...(group && { group: { id: group } }) });
    },
    schedule: (name, cron) => boss.schedule(name, cron, null, { missed: 'once' }),
    async work(name, concurrency, handle) {
      const options = {
        localConcurrency: concurrency,
        groupConcurrency: 1,
        // A new job wakes a worker at once. Polling finds retries, and jobs that waited for their group.
        pollingIntervalSeconds: 1,
        notifyPollingIntervalSeconds: queues[name] === cleanUp || !queues[name].retryLimit ? 10 : 1,
        heartbeatRefreshSeconds: HEARTBEAT_SECONDS / 5,
      };
      let workerId = '';
      workerId = await boss.work<Jobs[typeof name]>(name, options, async (jobs) => {
        for (const job of jobs) {
          const signal = AbortSignal.any([job.signal, stopping.signal]);
          await handle(job.data, signal).catch((err) => {
            if (!signal.aborted)
              log.error({ err, job: String(name), data: job.data as object }, 'A job failed and will be tried again');
            throw err;
          });
        }
        // A backlog would otherwise drain at one job for each poll.
        boss.notifyWorker(workerId);
      });
    },
    async reclaimAll() {
      const active = sql<{ name: string; id: string }>`select name, id from pgboss.job where state = 'active'`;
      for (const { name, id } of (await active.execute(db)).rows) await boss.fail(name, id, 'Its process died');
    },
    async stop() {
      const stopped = boss.stop({ timeout: 10_000 });
      stopping.abort();
      await stopped;
    },
  };
}
