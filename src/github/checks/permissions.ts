import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';
import type { ServedRepository } from '../installations/repositories.ts';

export interface Person {
  id: number;
  login: string;
  type?: string;
}

/** As GitHub says now. A maintainer counts as a writer, and someone who triages doesn't. */
export async function isWriter(github: GitHub, repository: ServedRepository, { login }: Person): Promise<boolean> {
  const octokit = (await github.app()).installation(repository.installationId);
  const answer = await octokit.rest.repos
    .getCollaboratorPermissionLevel({ owner: repository.owner, repo: repository.name, username: login })
    .catch(ignoreStatus(404));
  return ['admin', 'write'].includes(answer?.data.permission ?? 'none');
}
