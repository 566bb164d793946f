import { CreditCardIcon, GearIcon, HomeIcon, PlugIcon, ShieldIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatch, useOutletContext, useParams } from 'react-router-dom';
import { api, type Organisation } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { BalanceButton } from '../billing/balance-button.tsx';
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
  const params = { org: organisation.id };
  const to = paths.organisation(params);
  const section = useMatch(`${to}/:section/*`)?.pathnameBase;
  const tabs = [
    { name: t('navigation.overview'), to, icon: HomeIcon },
    { name: t('findings.title'), to: paths.organisationFindings(params), icon: ShieldIcon },
  ];
  if (organisation.permissions.role !== 'viewer') {
    tabs.push(
      { name: t('integrations.title'), to: paths.integrations(params), icon: PlugIcon },
      { name: t('billing.title'), to: paths.billing(params), icon: CreditCardIcon },
    );
  }
  if (!organisation.permissions.guest) {
    tabs.push({ name: t('teams.settings'), to: paths.organisationSettings(params), icon: GearIcon });
  }
  const current = tabs.find((tab) => tab.to === section)?.to ?? to;
  return (
    <Shell
      trail={[{ name: organisation.name, to }]}
      tabs={tabs.map((tab) => ({ ...tab, isCurrent: tab.to === current }))}
      actions={<BalanceButton org={organisation.id} />}
    >
      <Outlet context={{ organisation }} />
    </Shell>
  );
}
