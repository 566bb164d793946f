import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { messageOf } from '../api/errors.ts';
import { useCall } from '../api/queries.ts';
import { Fact, Muted, Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import styles from './billing.module.css';

/** An organisation with no tier has no limits to show. */
export function TierLimits({ org }: { org: string }) {
  const { t } = useTranslation();
  const { data, error } = useCall(api.tiers.get, { org });
  if (!data && error) return <Refusal title={t('tier.not_loaded')} cause={messageOf(error)} />;
  if (!data?.tier) return null;
  const { limits, projects_used: used } = data;
  return (
    <Section title={t('tier.title', { name: t(`landing.pricing.${data.tier}.name`) })}>
      <div className={styles.card}>
        <dl className={styles.totals}>
          <Fact name={t('tier.projects')}>
            {limits.projects === null ? t('tier.unlimited', { used }) : t('tier.used', { used, most: limits.projects })}
          </Fact>
          <Fact name={t('tier.schedule')}>{t(`tier.${limits.schedule}`)}</Fact>
          <Fact name={t('tier.model')}>{limits.advanced_model ? t('tier.advanced') : t('tier.standard')}</Fact>
          <Fact name={t('tier.queue')}>{limits.queue_priority > 0 ? t('tier.priority') : t('tier.standard')}</Fact>
        </dl>
        <Muted>{t('tier.change')}</Muted>
      </div>
    </Section>
  );
}
