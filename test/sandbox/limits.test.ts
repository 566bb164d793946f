import { once } from 'node:events';
import { expect, test, vi } from 'vitest';
import { deploy, processesNamed, settingsWith, uniqueName } from './support.ts';

const HOLD_60_MB = "node -e 'globalThis.held = Buffer.alloc(60 * 2 ** 20, 1); setInterval(() => {}, 1000)'";

test.each([
  [
    'memory, spread over processes',
    { memoryMb: 200 },
    `for i in 1 2 3 4; do ${HOLD_60_MB} & done; wait`,
    '200 MB of memory',
  ],
  ['processes', { processes: 40 }, 'for i in $(seq 200); do sleep 60 & done; wait', '40 processes'],
  ['disk', { diskMb: 8 }, 'head -c 20000000 /dev/zero > big', '8 MB of files'],
  ['disk, spread over folders', { diskMb: 8 }, 'head -c 5000000 /dev/zero | tee a > /tmp/b; sleep 60', '8 MB of files'],
  ['disk, as empty files', { diskMb: 2 }, 'seq 3000 | xargs touch; sleep 60', '2 MB of files'],
  ['its log', { logMb: 1 }, 'yes a line of the log', 'printing more than 1 MB'],
  ['its log, with no line ends', { logMb: 1 }, "yes | tr -d '\\n'", 'printing more than 1 MB'],
  ['time, without listening', { startSeconds: 1 }, 'sleep 60', 'Nothing listened on any port within 1 seconds'],
])('an app that uses up %s is stopped, with a message', async (_what, limits, script, message) => {
  const name = uniqueName();
  const start = `(exec -a ${name} sleep 60) &\n${script}`;
  const { deployment, failure, logs } = await deploy({ start }, { settings: settingsWith({ limits }) });
  await deployment.stop();

  expect(failure.message).toContain(message);
  expect(logs.run.length).toBeLessThanOrEqual(2 ** 20);
  await vi.waitFor(() => expect(processesNamed(name)).toEqual([]));
});

test('an install that never ends is stopped', async () => {
  const { failure } = await deploy(
    { install: 'sleep 60' },
    { settings: settingsWith({ limits: { installSeconds: 1 } }) },
  );

  expect(failure).toMatchObject({ step: 'install', message: expect.stringContaining('SANDBOX_INSTALL_SECONDS') });
});

test('a ready app is stopped when its time is up', async () => {
  const { app, deployment } = await deploy({}, { settings: settingsWith({ limits: { runSeconds: 1 } }) });
  await once(app.ended, 'abort');

  expect(deployment.state.failure).toMatchObject({
    step: 'run',
    message: expect.stringContaining('SANDBOX_RUN_SECONDS'),
  });
});

test('a cancel kills everything, even a process that left its session', async () => {
  const name = uniqueName();
  const cancel = new AbortController();
  const start = `setsid -f bash -c "trap '' TERM HUP; exec -a ${name} sleep 60"; node server.js`;
  const { statuses } = await deploy({ start }, { signal: cancel.signal });
  expect(processesNamed(name)).toHaveLength(1);

  cancel.abort();
  await vi.waitFor(() => expect(processesNamed(name)).toEqual([]), 10_000);
  expect(statuses).toEqual(['creating', 'deploying', 'ready', 'terminated']);
});
