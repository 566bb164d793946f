import { Trans, useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { DocumentTitle } from '../ui/page.tsx';
import { Masthead } from './band.tsx';
import styles from './site.module.css';
import { useSite } from './use-site.ts';

interface Clause {
  title: string;
  /** One paragraph on each line. */
  text: string;
}

function LegalPage({ title, lead, clauses }: { title: string; lead: string; clauses: Clause[] }) {
  const { t } = useTranslation();
  const entity = useSite().data?.legal_entity;
  return (
    <>
      <DocumentTitle parts={[title]} />
      <Masthead title={title} lead={lead} />
      <div className={styles.band}>
        <div className={styles.prose}>
          <section>
            <h2>{t('legal.who')}</h2>
            <p>{entity ? t('legal.we_named', { entity }) : t('legal.we')}</p>
            <p>
              <Trans i18nKey={'legal.questions'} components={{ contact: <Link to="/contact" /> }} />
            </p>
          </section>
          {clauses.map((clause) => (
            <section key={clause.title}>
              <h2>{clause.title}</h2>
              {clause.text.split('\n').map((paragraph) => (
                <p key={paragraph}>{paragraph}</p>
              ))}
            </section>
          ))}
        </div>
      </div>
    </>
  );
}

export function PrivacyPage() {
  const { t } = useTranslation();
  const clauses = (['stored', 'shared', 'kept', 'browser', 'rights'] as const).map((name) => ({
    title: t(`privacy.${name}.title`),
    text: t(`privacy.${name}.text`),
  }));
  return <LegalPage title={t('privacy.title')} lead={t('privacy.lead')} clauses={clauses} />;
}

export function TermsPage() {
  const { t } = useTranslation();
  const clauses = (['use', 'code', 'results', 'payments', 'ending', 'law'] as const).map((name) => ({
    title: t(`terms.${name}.title`),
    text: t(`terms.${name}.text`),
  }));
  return <LegalPage title={t('terms.title')} lead={t('terms.lead')} clauses={clauses} />;
}
