import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, Outlet } from 'react-router-dom';
import { useToken } from '../api/token.ts';
import logo from '../app/logo.svg';
import { Footer } from '../navigation/footer.tsx';
import { Main, SkipLink } from '../navigation/main.tsx';
import { SiteLinks } from '../navigation/site-links.tsx';
import styles from './site.module.css';

/** The frame of the pages that anyone may read. */
export function SiteLayout() {
  const { t } = useTranslation();
  const isSignedIn = useToken() !== null;
  return (
    <>
      <header className={styles.header}>
        <SkipLink />
        <div className={styles.bar}>
          <Link to="/" className={styles.brand} aria-label={t('navigation.home')}>
            <img src={logo} alt="" width={32} height={32} />
            {t('common.product')}
          </Link>
          <SiteLinks className={styles.links}>
            <Link to="/#pricing">{t('landing.pricing.title')}</Link>
          </SiteLinks>
          <Button as={Link} to={isSignedIn ? '/organisations' : '/login'} variant={isSignedIn ? 'primary' : 'default'}>
            {isSignedIn ? t('site.dashboard') : t('site.sign_in')}
          </Button>
        </div>
      </header>
      <Main className={styles.content}>
        <Outlet />
      </Main>
      <Footer />
    </>
  );
}
