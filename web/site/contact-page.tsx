import { Trans, useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DocumentTitle } from '../ui/page.tsx';
import { VisitorForm } from '../waitlist/visitor-form.tsx';
import { Masthead } from './band.tsx';
import styles from './site.module.css';
import { useSite } from './use-site.ts';

export function ContactPage() {
  const { t } = useTranslation();
  const address = useSite().data?.support_email;
  return (
    <>
      <DocumentTitle parts={[t('site.contact')]} />
      <Masthead title={t('contact.title')} lead={t('contact.lead')} />
      <div className={styles.band}>
        <div className={styles.formCard}>
          <VisitorForm form="contact" />
        </div>
        {address && (
          <p className={styles.note}>
            <Trans
              i18nKey={'contact.by_mail'}
              values={{ address }}
              components={{ mail: <Link to={`mailto:${address}`} /> }}
            />
          </p>
        )}
      </div>
    </>
  );
}
