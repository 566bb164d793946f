import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';

/** A banner's action, for when a scan needs more credit. */
export function BillingLink() {
  const { t } = useTranslation();
  const { id, permissions } = useOrganisation();
  if (permissions.role === 'viewer') return null;
  return (
    <Button as={Link} to={paths.billing({ org: id })}>
      {t('start_scan.billing')}
    </Button>
  );
}
