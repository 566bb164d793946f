import { CheckIcon } from '@primer/octicons-react';
import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Tone } from '../../ui/tone.tsx';
import { WaitlistCard } from '../../waitlist/waitlist-card.tsx';
import enDark from '../images/dashboard-en-dark.webp';
import enLight from '../images/dashboard-en-light.webp';
import frDark from '../images/dashboard-fr-dark.webp';
import frLight from '../images/dashboard-fr-light.webp';
import { useSite } from '../use-site.ts';
import styles from './landing.module.css';

/** `npm run screenshots -- --landing` takes them. */
function Screenshot() {
  const { t, i18n } = useTranslation();
  const [light, dark] = i18n.language === 'fr' ? [frLight, frDark] : [enLight, enDark];
  return (
    <figure className={styles.screenshot}>
      <picture>
        <source media="(prefers-color-scheme: dark)" srcSet={dark} />
        <img src={light} alt={t('landing.hero.screenshot')} width={1200} height={800} />
      </picture>
      <figcaption>{t('landing.hero.caption')}</figcaption>
    </figure>
  );
}

export function Hero() {
  const { t } = useTranslation();
  const isClosed = useSite().data?.beta_gate;
  return (
    <div className={styles.hero}>
      <div className={styles.pitch}>
        <Label size="large" variant="done">
          {isClosed ? t('landing.hero.beta') : t('landing.hero.open_source')}
        </Label>
        <h1>
          {t('landing.hero.find')} <span>{t('landing.hero.prove')}</span>
        </h1>
        <p>{t('landing.hero.lead')}</p>
        <ul className={styles.ticks}>
          {(['languages', 'checks', 'honest'] as const).map((point) => (
            <li key={point}>
              <Tone tone="success" icon={CheckIcon} />
              {t(`landing.hero.points.${point}`)}
            </li>
          ))}
        </ul>
      </div>
      <WaitlistCard />
      <Screenshot />
    </div>
  );
}
