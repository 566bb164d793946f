import type { Icon } from '@primer/octicons-react';
import { Button, UnderlineNav } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../accounts/account-menu.tsx';
import { useToken } from '../api/token.ts';
import logo from '../app/logo.svg';
import { reveal } from '../code/reveal.ts';
import { OrganisationSwitcher } from '../organisations/organisation-switcher.tsx';
import { Footer } from './footer.tsx';
import { Main, SkipLink } from './main.tsx';
import styles from './shell.module.css';
import { SiteLinks } from './site-links.tsx';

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
        <SkipLink />
        <div className={styles.bar}>
          <Link to={isSignedIn ? '/organisations' : '/'} className={styles.logo}>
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
          <SiteLinks className={styles.whenWide} />
          {actions}
          {isSignedIn && <OrganisationSwitcher />}
          {isSignedIn ? (
            <AccountMenu />
          ) : (
            <Button as={Link} to="/login">
              {t('site.sign_in')}
            </Button>
          )}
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
      <Footer />
    </>
  );
}
