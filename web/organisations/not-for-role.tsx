import { LockIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import type { Role } from '../../src/contract/index.ts';
import { Blank } from '../ui/blank.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import { useOrganisation } from './organisation-scope.tsx';

/** Stands in for a page that the user's role doesn't open. */
export function NotForRole({ needed }: { needed: Role }) {
  const { t } = useTranslation();
  return (
    <>
      <DocumentTitle parts={[t('teams.closed.title')]} />
      <Blank level="h1" visual={<LockIcon size={32} />} title={t('teams.closed.title')}>
        {t(`teams.closed.${needed}`)}
      </Blank>
    </>
  );
}

/** Around the organisation's pages that only change things. */
export function NotForViewers() {
  const organisation = useOrganisation();
  return organisation.permissions.role === 'viewer' ? (
    <NotForRole needed="member" />
  ) : (
    <Outlet context={{ organisation }} />
  );
}
