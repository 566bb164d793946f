import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import logo from '../app/logo.svg';
import { useSite } from '../site/use-site.ts';
import styles from './shell.module.css';

export function Footer() {
  const { t } = useTranslation();
  const entity = useSite().data?.legal_entity;
  return (
    <footer className={styles.footer}>
      <span>
        <img src={logo} alt="" width={20} height={20} />
        {entity ? t('site.run_by', { entity }) : t('common.product')}
      </span>
      <Link to="/privacy">{t('privacy.title')}</Link>
      <Link to="/terms">{t('terms.title')}</Link>
    </footer>
  );
}
