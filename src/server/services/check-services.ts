import { setTimeout as sleep } from 'node:timers/promises';
import { type Service, serviceNames } from '../../contract/index.ts';
import { messageOf } from '../../core/errors.ts';
import type { GitHub } from '../../github/app/github.ts';
import { probes } from './probes.ts';

const PATIENCE_MS = 15_000;

async function checkService(platform: GitHub, name: Service['name']): Promise<Service> {
  const { run, fix } = probes[name];
  const ended = new AbortController();
  const tooSlow = sleep(PATIENCE_MS, undefined, { signal: ended.signal }).then(() => {
    throw new Error(`No answer in ${PATIENCE_MS / 1000} seconds.`);
  });
  try {
    const detail = await Promise.race([run(platform, ended.signal), tooSlow]);
    if (detail === undefined) return { name, state: 'not_set_up', detail: null, fix };
    return { name, state: 'working', detail, fix: null };
  } catch (error) {
    return { name, state: 'failing', detail: messageOf(error).slice(0, 500), fix };
  } finally {
    ended.abort();
  }
}

/** Tries each service for real, at no cost. It never rejects, and needs no running HTTP server. */
export function checkServices(platform: GitHub, names: readonly Service['name'][] = serviceNames): Promise<Service[]> {
  return Promise.all(names.map((name) => checkService(platform, name)));
}
