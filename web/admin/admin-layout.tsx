import { KeyIcon, MailIcon, OrganizationIcon, PeopleIcon, ServerIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Outlet, useMatch } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useIsOperator } from '../accounts/use-user.ts';
import { useCall } from '../api/queries.ts';
import { Shell } from '../navigation/shell.tsx';
import { NotFound, NotLoaded } from '../ui/states.tsx';

const pages = [
  { page: 'services', icon: ServerIcon },
  { page: 'waitlist', icon: PeopleIcon },
  { page: 'codes', icon: KeyIcon },
  { page: 'messages', icon: MailIcon },
  { page: 'organisations', icon: OrganizationIcon },
] as const;

/** The frame of the operator's pages. To anyone else, they don't exist. */
export function AdminLayout() {
  const { t } = useTranslation();
  const current = useMatch('/admin/:page')?.params.page;
  const user = useCall(api.users.getPrivate, { user: '@me' });
  if (!useIsOperator()) {
    return <Shell>{user.data ? <NotFound /> : <NotLoaded query={user} failure={t('gate.not_loaded')} />}</Shell>;
  }
  const tabs = pages.map(({ page, icon }) => ({
    name: t(`admin.${page}.title`),
    to: `/admin/${page}`,
    icon,
    isCurrent: page === current,
  }));
  return (
    <Shell trail={[{ name: t('admin.title'), to: '/admin' }]} tabs={tabs}>
      <Outlet />
    </Shell>
  );
}
