import { CheckIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Tone } from '../../ui/tone.tsx';
import { Band } from '../band.tsx';
import site from '../site.module.css';
import styles from './landing.module.css';

export function Pricing({ onChoose }: { onChoose: () => void }) {
  const { t } = useTranslation();
  return (
    <Band id="pricing" title={t('landing.pricing.title')} lead={t('landing.pricing.lead')}>
      <ul className={site.cards}>
        {(['free', 'pro', 'enterprise'] as const).map((tier) => (
          <li key={tier} className={styles.tier} data-tier={tier}>
            <h3>{t(`landing.pricing.${tier}.name`)}</h3>
            <p className={styles.price}>{t(`landing.pricing.${tier}.price`)}</p>
            <ul className={styles.ticks}>
              {(['first', 'second', 'third'] as const).map((point) => (
                <li key={point}>
                  <Tone tone="success" icon={CheckIcon} />
                  {t(`landing.pricing.${tier}.${point}`)}
                </li>
              ))}
            </ul>
            <Button block size="large" variant={tier === 'pro' ? 'primary' : 'default'} onClick={onChoose}>
              {t(`landing.pricing.${tier}.action`)}
            </Button>
          </li>
        ))}
      </ul>
    </Band>
  );
}
