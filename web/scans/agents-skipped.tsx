import { Banner, Link as TextLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Scan } from '../../src/contract/index.ts';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';

/** Says why a scan that was meant to have agents has none. */
export function AgentsSkipped({ scan: { agents_skipped: why } }: { scan: Scan }) {
  const { t } = useTranslation();
  const { id, permissions } = useOrganisation();
  if (!why) return null;
  const isMoney = why === 'no_balance' || why === 'monthly_cap';
  return (
    <Banner variant={isMoney ? 'warning' : 'info'} title={t('agents.skipped.title')}>
      <Banner.Description>
        {t(`agents.skipped.${why}`)}{' '}
        {isMoney && permissions.role !== 'viewer' && (
          <TextLink inline as={Link} to={paths.billing({ org: id })}>
            {t('start_scan.billing')}
          </TextLink>
        )}
      </Banner.Description>
    </Banner>
  );
}
