import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import logo from '../app/logo.svg';
import { Main } from '../navigation/main.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import styles from './doorway.module.css';

/** The narrow page for signing in and out. */
export function Doorway({ title, notice, children }: { title: string; notice?: ReactNode; children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Main className={styles.doorway}>
      <DocumentTitle parts={[title]} />
      <Link to="/" className={styles.logo}>
        <img src={logo} alt={t('navigation.home')} width={48} height={48} />
      </Link>
      <h1>{title}</h1>
      {notice}
      <div className={styles.card}>{children}</div>
    </Main>
  );
}
