import { ignoreStatus } from '../app/faults.ts';
import type { GitHub } from '../app/github.ts';

export interface Repository {
  id: bigint;
  owner: string;
  name: string;
  private: boolean;
  archived: boolean;
  default_branch: string;
}

interface Mention {
  id: number;
  full_name?: string;
  private?: boolean;
  archived?: boolean;
  default_branch?: string;
  owner?: unknown;
}

/** What a delivery says of its installation. It may be late, so it only stands in for a read that answers 404. */
export interface Told {
  /** Such as `installation.deleted`. */
  event?: string;
  installation?: { id: number; account?: unknown };
  repository?: Mention;
  repositories?: Mention[];
  repositories_added?: Mention[];
  repositories_removed?: Partial<Mention>[];
}

/** The repositories that an installation was known to have, as a delivery amends them. */
export async function amendRepositories(github: GitHub, id: number, told: Told): Promise<Repository[]> {
  const octokit = (await github.app()).installation(id);
  const known = await github.db
    .selectFrom('github_repositories')
    .select(['id', 'owner', 'name', 'private', 'archived', 'default_branch'])
    .where('installation_id', '=', BigInt(id))
    .where('granted', '=', true)
    .execute();
  const byId = new Map(known.map((each) => [each.id, each]));
  const { repository, repositories = [], repositories_added = [], repositories_removed = [] } = told;
  for (const mention of [...repositories, ...repositories_added, ...(repository ? [repository] : [])]) {
    const [owner, name] = mention.full_name?.split('/') ?? [];
    if (!owner || !name) continue;
    // An installation's events leave out the default branch, and the App may have lost the repository since.
    const current = (await octokit.rest.repos.get({ owner, repo: name }).catch(ignoreStatus(404)))?.data ?? mention;
    if (!current.default_branch) continue;
    byId.set(BigInt(mention.id), {
      id: BigInt(mention.id),
      owner,
      name,
      private: current.private ?? true,
      archived: Boolean(current.archived),
      default_branch: current.default_branch,
    });
  }
  for (const { id } of repositories_removed) if (id) byId.delete(BigInt(id));
  if (repository && told.event === 'repository.deleted') byId.delete(BigInt(repository.id));
  return [...byId.values()];
}
