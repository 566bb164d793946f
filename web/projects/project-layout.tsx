import {
  ChecklistIcon,
  CodescanIcon,
  GearIcon,
  GoalIcon,
  KeyIcon,
  RocketIcon,
  ShieldIcon,
} from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatch, useOutletContext, useParams } from 'react-router-dom';
import { api, type Project } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { BalanceButton } from '../billing/balance-button.tsx';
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
  const section = useMatch(`${paths.project(params)}/:section/*`)?.pathnameBase;
  const home = { name: organisation.name, to: paths.organisation(params) };

  const project = query.data;
  if (!project) {
    return (
      <Shell trail={[home]}>
        <NotLoaded query={query} failure={t('errors.fetch.project')} />
      </Shell>
    );
  }
  const checks = { name: t('checks.title'), to: paths.checks(params), icon: ChecklistIcon };
  const tabs = [
    { name: t('scans.title'), to: paths.scans(params), icon: CodescanIcon },
    { name: t('findings.title'), to: paths.findings(params), icon: ShieldIcon },
    ...(project.code_provider === 'github' ? [checks] : []),
    { name: t('deployment.title'), to: paths.instructions(params), icon: RocketIcon },
    { name: t('env.title'), to: paths.env(params), icon: KeyIcon },
    { name: t('flags.title'), to: paths.flags(params), icon: GoalIcon },
    { name: t('project_settings.title'), to: paths.projectSettings(params), icon: GearIcon },
  ].map((tab) => ({ ...tab, isCurrent: tab.to === section }));
  return (
    <Shell
      trail={[home, { name: project.name, to: paths.scans(params) }]}
      tabs={tabs}
      actions={<BalanceButton org={organisation.id} />}
    >
      <Outlet context={{ organisation, project, params }} />
    </Shell>
  );
}
