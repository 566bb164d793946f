import type { Icon } from '@primer/octicons-react';
import { UnderlineNav } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../accounts/account-menu.tsx';
import { useToken } from '../api/token.ts';
import logo from '../app/logo.svg';
import { reveal } from '../code/reveal.ts';
import { OrganisationSwitcher } from '../organisations/organisation-switcher.tsx';
import { Main } from './main.tsx';
import styles from './shell.module.css';

interface Destination {
  name: string;
  to: string;
}

interface ShellProps {
  /** The organisation, then the project. */
  trail?: Destination[];
  tabs?: (Destination & { icon: Icon; isCurrent: boolean })[];
  /** Beside the account menu, such as the balance. */
  actions?: ReactNode;
  children: ReactNode;
}

/** The navigation bar, with a page under it. */
export function Shell({ trail = [], tabs, actions, children }: ShellProps) {
  const { t } = useTranslation();
  const isSignedIn = useToken() !== null;
  return (
    <>
      <header className={styles.header}>
        <a className={styles.skip} href="#content">
          {t('navigation.skip')}
        </a>
        <div className={styles.bar}>
          <Link to="/" className={styles.logo}>
            <img src={logo} alt={t('navigation.home')} width={32} height={32} />
          </Link>
          <nav className={styles.trail} aria-label={t('navigation.trail')}>
            <ol>
              {trail.map(({ name, to }) => (
                <li key={to}>
                  <Link to={to}>{reveal(name)}</Link>
                </li>
              ))}
            </ol>
          </nav>
          {actions}
          {isSignedIn && <OrganisationSwitcher />}
          {isSignedIn && <AccountMenu />}
        </div>
        {tabs && (
          <UnderlineNav aria-label={t('navigation.sections')}>
            {tabs.map(({ name, to, icon: Glyph, isCurrent }) => (
              <UnderlineNav.Item
                key={to}
                as={Link}
                to={to}
                leadingVisual={<Glyph />}
                aria-current={isCurrent ? 'page' : undefined}
              >
                {name}
              </UnderlineNav.Item>
            ))}
          </UnderlineNav>
        )}
      </header>
      <Main className={styles.content}>{children}</Main>
    </>
  );
}
