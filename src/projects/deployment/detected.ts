import type { Project } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { getProject } from '../queries.ts';
import { inspectNow } from './inspections.ts';

const WAIT_MS = 10_000;

/** A project whose code is new, with the status that detection gives it. A slow fetch sets the status later. */
export async function withDetection(platform: Platform, { id, organisation_id }: Project): Promise<Project> {
  await inspectNow(platform, id, WAIT_MS);
  return getProject(platform.db, organisation_id, id);
}
