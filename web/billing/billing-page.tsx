import { GraphIcon } from '@primer/octicons-react';
import { Banner, Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type BillingSummary } from '../../src/contract/index.ts';
import { useIsOperator } from '../accounts/use-user.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { DocumentTitle, Muted, PageHeading } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import styles from './billing.module.css';
import { CustomerForm } from './customer-form.tsx';
import { Figures } from './figures.tsx';
import { GrantForm } from './grant-form.tsx';
import { Invoices } from './invoices.tsx';
import { LimitsForm } from './limits-form.tsx';
import { TierLimits } from './tier-limits.tsx';
import { TopUpForm } from './top-up-form.tsx';
import { useSummary } from './use-summary.ts';

function Payments({ org }: { org: string }) {
  const { t } = useTranslation();
  const query = useCall(api.billing.getCustomer, { org });
  const customer = query.data;
  if (customer === undefined) return <NotLoaded query={query} failure={t('billing.customer.not_loaded')} level="h2" />;
  return (
    <>
      <div className={styles.pair}>
        <CustomerForm org={org} customer={customer} onSaved={(saved) => query.mutate(saved, { revalidate: false })} />
        <TopUpForm org={org} customer={customer} />
      </div>
      <Invoices org={org} />
    </>
  );
}

function Sections({ org, isOwner, summary }: { org: string; isOwner: boolean; summary: BillingSummary }) {
  const { t } = useTranslation();
  const isOperator = useIsOperator();
  return (
    <>
      <Figures summary={summary} />
      {!summary.payments_enabled && (
        <Banner
          title={t('billing.no_stripe.title')}
          description={isOperator ? t('billing.no_stripe.operator') : t('billing.no_stripe.others')}
        />
      )}
      {!isOwner && <Muted>{t('billing.owners_only')}</Muted>}
      {isOwner && summary.payments_enabled && <Payments org={org} />}
      <div className={styles.pair}>
        {isOperator && <GrantForm org={org} />}
        {isOwner && <LimitsForm org={org} limits={summary} />}
        <TierLimits org={org} />
      </div>
    </>
  );
}

export function BillingPage() {
  const { t } = useTranslation();
  const { id: org, name, permissions } = useOrganisation();
  const summary = useSummary(org);
  const isOwner = permissions.role === 'owner';
  const usage = (
    <Button as={Link} to={paths.usage({ org })} leadingVisual={GraphIcon}>
      {t('usage.title')}
    </Button>
  );
  return (
    <>
      <DocumentTitle parts={[t('billing.title'), name]} />
      <PageHeading title={t('billing.title')} actions={isOwner && usage}>
        {t('billing.intro')}
      </PageHeading>
      {summary.data ? (
        <>
          <StaleNotice error={summary.error} />
          <Sections key={org} org={org} isOwner={isOwner} summary={summary.data} />
        </>
      ) : (
        <NotLoaded query={summary} failure={t('billing.not_loaded')} level="h2" />
      )}
    </>
  );
}
