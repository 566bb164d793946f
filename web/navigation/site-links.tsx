import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { useSite } from '../site/use-site.ts';
import styles from './shell.module.css';

export function SiteLinks({ className, children }: { className: string | undefined; children?: ReactNode }) {
  const { t } = useTranslation();
  const chat = useSite().data?.chat_url;
  return (
    <nav className={`${styles.siteLinks} ${className}`} aria-label={t('site.links')}>
      {children}
      <NavLink to="/about">{t('site.about')}</NavLink>
      <NavLink to="/contact">{t('site.contact')}</NavLink>
      {chat && (
        <a href={chat} target="_blank" rel="noreferrer">
          {t('site.chat')}
        </a>
      )}
    </nav>
  );
}
