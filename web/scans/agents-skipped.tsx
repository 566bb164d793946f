import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { BillingLink } from './billing-link.tsx';

/** Says why a scan that was meant to have agents has none. */
export function AgentsSkipped({ scan: { agents_skipped: why } }: { scan: Scan }) {
  const { t } = useTranslation();
  if (!why) return null;
  const isMoney = why === 'no_balance' || why === 'monthly_cap';
  return (
    <Banner
      variant={isMoney ? 'warning' : 'info'}
      title={t('agents.skipped.title')}
      description={t(`agents.skipped.${why}`)}
      primaryAction={isMoney && <BillingLink />}
    />
  );
}
