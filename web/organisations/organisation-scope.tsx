import { HomeIcon, PlugIcon, ShieldIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatch, useOutletContext, useParams } from 'react-router-dom';
import { api, type Organisation } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { NotLoaded } from '../ui/states.tsx';

export function useOrganisation(): Organisation {
  return useOutletContext<{ organisation: Organisation }>().organisation;
}

/** Loads the organisation in the address for every page under it. */
export function OrganisationScope() {
  const { t } = useTranslation();
  const { org = '' } = useParams();
  const query = useCall(api.organisations.get, { org });
  if (query.data) return <Outlet context={{ organisation: query.data }} />;
  return (
    <Shell>
      <NotLoaded query={query} failure={t('errors.fetch.organisation')} />
    </Shell>
  );
}

export function OrganisationLayout() {
  const { t } = useTranslation();
  const organisation = useOrganisation();
  const to = paths.organisation({ org: organisation.id });
  const integrations = paths.integrations({ org: organisation.id });
  const showsIntegrations = useMatch(integrations) !== null;
  const findings = paths.organisationFindings({ org: organisation.id });
  const showsFindings = useMatch(`${findings}/*`) !== null;
  const tabs = [
    { name: t('navigation.overview'), to, icon: HomeIcon, isCurrent: !showsIntegrations && !showsFindings },
    { name: t('findings.title'), to: findings, icon: ShieldIcon, isCurrent: showsFindings },
  ];
  if (organisation.permissions.role !== 'viewer') {
    tabs.push({ name: t('integrations.title'), to: integrations, icon: PlugIcon, isCurrent: showsIntegrations });
  }
  return (
    <Shell trail={[{ name: organisation.name, to }]} tabs={tabs}>
      <Outlet context={{ organisation }} />
    </Shell>
  );
}
