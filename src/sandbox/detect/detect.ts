import type { DeploymentInstructions } from '../../core/deployment.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { draftCompose } from './compose.ts';
import { draftNode } from './node.ts';
import { draftProcfile } from './procfile.ts';
import { type Draft, Project } from './project.ts';
import { draftPython } from './python.ts';

export interface Detection extends Draft {
  /** It has a start script and no problems, so it is worth trying as it stands. */
  isReady: boolean;
}

function withoutBlanks(instructions: Partial<DeploymentInstructions> = {}): Partial<DeploymentInstructions> {
  const isFilled = (value: unknown) => (typeof value === 'object' ? Object.keys(Object(value)).length > 0 : value);
  return Object.fromEntries(Object.entries(instructions).filter(([, value]) => isFilled(value)));
}

/** Drafts instructions from a folder's files, and runs nothing. `folder` is empty or ends in a slash. */
export async function detectDeployment(snapshot: Snapshot, folder = ''): Promise<Detection> {
  const project = new Project(snapshot, folder);
  const [node, python, procfile, compose] = await Promise.all(
    [draftNode, draftPython, draftProcfile, draftCompose].map((draft) => draft(project)),
  );
  // A Python app often has a package.json for its front end alone.
  const prefersPython = python?.instructions.start && (python.instructions.install || !node?.instructions.start);
  const language = prefersPython ? python : (node ?? python);
  const own = { ...withoutBlanks(language?.instructions), ...withoutBlanks(procfile?.instructions) };

  // A container's commands assume its own paths, so they are the last resort.
  const { env, services = [] } = compose?.instructions ?? {};
  const instructions = withoutBlanks({
    ...(own.start ? { env } : compose?.instructions),
    ...own,
    services: [...new Set([...(own.services ?? []), ...services])],
  });
  const problems = [language, compose].flatMap((draft) => draft?.problems ?? []);
  return { instructions, problems, isReady: Boolean(instructions.start) && problems.length === 0 };
}
