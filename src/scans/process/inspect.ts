import { ConfigError } from '../../audit/config/config-error.ts';
import { loadConfig } from '../../audit/config/load.ts';
import { deploymentInstructions } from '../../contract/deployment-instructions.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import type { StoredInspection } from '../../platform/database/deployment-tables.ts';
import { detectDeployment } from '../../sandbox/index.ts';

const MOST_PROBLEMS = 50;
const LONGEST_PROBLEM = 500;

/** The draft comes from untrusted files, so it keeps only what could be saved. */
function keepValid(draft: Record<string, unknown>): StoredInspection['instructions'] {
  const valid = Object.entries(deploymentInstructions.shape).flatMap(([key, schema]) => {
    const { data } = schema.safeParse(draft[key]);
    return data === undefined ? [] : [[key, data]];
  });
  return Object.fromEntries(valid);
}

async function configuredApps(snapshot: Snapshot) {
  try {
    return { apps: (await loadConfig(snapshot)).deployments, problems: [] };
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    return { apps: [], problems: [error.message] };
  }
}

/** How the project would be deployed with no saved instructions. It runs nothing. */
export async function inspect(snapshot: Snapshot): Promise<StoredInspection> {
  const configured = await configuredApps(snapshot);
  const problems = [...configured.problems];
  let instructions: StoredInspection['instructions'] = {};
  let canStart = true;
  for (const { folder, settings } of configured.apps.length > 0 ? configured.apps : [{ folder: '', settings: {} }]) {
    const detected = await detectDeployment(snapshot, folder);
    if (folder === '') instructions = keepValid({ ...detected.instructions, ...settings });
    if (settings.start) continue;
    problems.push(...detected.problems);
    canStart &&= detected.isReady;
  }
  return {
    instructions,
    problems: problems.slice(0, MOST_PROBLEMS).map((problem) => problem.slice(0, LONGEST_PROBLEM)),
    is_ready: canStart && problems.length === 0,
  };
}
