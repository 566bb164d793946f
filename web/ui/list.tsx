import { Button } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Pages } from '../api/queries.ts';
import styles from './list.module.css';

export function List({ label, children }: { label: string; children: ReactNode }) {
  return (
    <ul className={styles.list} aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  icon: ReactNode;
  title: ReactNode;
  /** Small print under the title. */
  details?: ReactNode;
  trailing?: ReactNode;
}

export function Row({ icon, title, details, trailing }: RowProps) {
  return (
    <div className={styles.row}>
      <span className={styles.icon}>{icon}</span>
      <div className={styles.text}>
        {title}
        {details && <div className={styles.details}>{details}</div>}
      </div>
      {trailing && <div className={styles.trailing}>{trailing}</div>}
    </div>
  );
}

/** A row that is one large link. */
export function LinkRow({ to, title, ...parts }: RowProps & { to: string }) {
  const link = (
    <Link className={styles.link} to={to}>
      {title}
    </Link>
  );
  return (
    <li className={styles.linkRow}>
      <Row title={link} {...parts} />
    </li>
  );
}

export function EmptyList({ children }: { children: ReactNode }) {
  return <p className={styles.empty}>{children}</p>;
}

export function ShowMore({ pages }: { pages: Pages<unknown> }) {
  const { t } = useTranslation();
  if (!pages.hasMore) return null;
  return (
    <Button block loading={pages.isLoadingMore} loadingAnnouncement={t('common.loading')} onClick={pages.loadMore}>
      {t('common.show_more')}
    </Button>
  );
}
