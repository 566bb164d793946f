import { BellIcon, GearIcon, KeyIcon, LogIcon, PeopleIcon } from '@primer/octicons-react';
import { NavList } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet, useMatch } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';
import { NotForRole } from '../organisations/not-for-role.tsx';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import styles from './teams.module.css';

const pages = [
  { name: 'general', path: '', icon: GearIcon, isForOwners: false },
  { name: 'members', path: '/members', icon: PeopleIcon, isForOwners: false },
  { name: 'tokens', path: '/tokens', icon: KeyIcon, isForOwners: false },
  { name: 'notices', path: '/notices', icon: BellIcon, isForOwners: true },
  { name: 'audit', path: '/audit_log', icon: LogIcon, isForOwners: true },
] as const;

export function SettingsLayout() {
  const { t } = useTranslation();
  const organisation = useOrganisation();
  const { role, guest } = organisation.permissions;
  const home = paths.organisationSettings({ org: organisation.id });
  const current = useMatch(`${home}/:page`)?.pathnameBase ?? home;
  if (guest) return <NotForRole needed="viewer" />;

  const open = pages.filter(({ isForOwners }) => role === 'owner' || !isForOwners);
  return (
    <div className={styles.layout}>
      <NavList aria-label={t('teams.settings')} className={styles.menu}>
        {open.map(({ name, path, icon: Glyph }) => (
          <NavList.Item key={name} as={Link} to={home + path} aria-current={home + path === current && 'page'}>
            <NavList.LeadingVisual>
              <Glyph />
            </NavList.LeadingVisual>
            {t(`teams.${name}.title`)}
          </NavList.Item>
        ))}
      </NavList>
      <div className={styles.page} key={organisation.id}>
        {open.some(({ path }) => home + path === current) ? (
          <Outlet context={{ organisation }} />
        ) : (
          <NotForRole needed="owner" />
        )}
      </div>
    </div>
  );
}
