import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { api, type ProjectRepository, pathOf, type Role } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { useProject } from '../projects/project-layout.tsx';

function useRepository(): ProjectRepository | undefined {
  const { project, params } = useProject();
  const call = api.integrations.repositoryOfProject;
  return useSWR(project.code_provider === 'github' ? pathOf(call, params) : null, () => send(call, params)).data;
}

/** In a GitHub project the role follows the repository, and is unknown until that has loaded. */
export function useProjectRole(): Role | undefined {
  const { project } = useProject();
  const { permissions } = useOrganisation();
  const repository = useRepository();
  return project.code_provider === 'github' ? repository?.role : permissions.role;
}

/** Says so if a GitHub project isn't guarding its pull requests. */
export function RepositoryNotice() {
  const { t } = useTranslation();
  const repository = useRepository();
  if (!repository || repository.posts_checks) return null;
  const kind = repository.active ? 'no_checks' : 'unreachable';
  return (
    <Banner
      variant={repository.active ? 'info' : 'warning'}
      title={t(`github.${kind}.title`, { name: repository.full_name })}
      description={t(`github.${kind}.text`)}
    />
  );
}

/** False for a viewer, and until the role is known. */
export function useCanEdit(): boolean {
  const role = useProjectRole();
  return role === 'member' || role === 'owner';
}
