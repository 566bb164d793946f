import { type CheckTask, checkDependencies } from './check.ts';

// The engine keeps its own process too busy to talk to a server, and a name lookup that hangs can only be killed.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
process.once('message', async (task: CheckTask) => process.send?.(await checkDependencies(task)));
