import { ChecklistIcon, CodescanIcon, ShieldIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatch, useOutletContext, useParams } from 'react-router-dom';
import { api, type Project } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { type ProjectParams, paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { NotLoaded } from '../ui/states.tsx';

export function useProject(): { project: Project; params: ProjectParams } {
  return useOutletContext();
}

/** Loads the project in the address for every page under it. */
export function ProjectLayout() {
  const { t } = useTranslation();
  const organisation = useOrganisation();
  const params = { org: organisation.id, project: useParams().project ?? '' };
  const query = useCall(api.projects.get, params);
  const showsFindings = useMatch(paths.findings(params)) !== null;
  const showsChecks = useMatch(paths.checks(params)) !== null;
  const home = { name: organisation.name, to: paths.organisation(params) };

  const project = query.data;
  if (!project) {
    return (
      <Shell trail={[home]}>
        <NotLoaded query={query} failure={t('errors.fetch.project')} />
      </Shell>
    );
  }
  const tabs = [
    { name: t('scans.title'), to: paths.scans(params), icon: CodescanIcon, isCurrent: !showsFindings && !showsChecks },
    { name: t('findings.title'), to: paths.findings(params), icon: ShieldIcon, isCurrent: showsFindings },
  ];
  if (project.code_provider === 'github') {
    tabs.push({ name: t('checks.title'), to: paths.checks(params), icon: ChecklistIcon, isCurrent: showsChecks });
  }
  return (
    <Shell trail={[home, { name: project.name, to: paths.scans(params) }]} tabs={tabs}>
      <Outlet context={{ organisation, project, params }} />
    </Shell>
  );
}
