import { useTranslation } from 'react-i18next';
import site from '../site/site.module.css';
import { useSite } from '../site/use-site.ts';
import { VisitorForm } from './visitor-form.tsx';

/** What joining leads to, which depends on whether this server has a gate. */
export function useWaitlistLead(): string {
  const { t } = useTranslation();
  return useSite().data?.beta_gate === false ? t('waitlist.lead_open') : t('waitlist.lead');
}

export function WaitlistCard({ email }: { email?: string }) {
  const { t } = useTranslation();
  return (
    <div className={site.formCard}>
      <h2>{t('waitlist.title')}</h2>
      <p>{useWaitlistLead()}</p>
      <VisitorForm form="waitlist" email={email} />
    </div>
  );
}
