import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { formatDuration } from '../i18n/format.ts';
import { Band } from './band.tsx';
import figures from './figures.json';
import styles from './site.module.css';

function Figure({ value, text, isTunedOn }: { value: string; text: string; isTunedOn: boolean }) {
  const { t } = useTranslation();
  return (
    <li className={styles.card}>
      <div>
        <Label variant={isTunedOn ? 'attention' : 'success'}>
          {isTunedOn ? t('about.figures.tuned_on') : t('about.figures.held_out')}
        </Label>
      </div>
      <p className={styles.figure}>{value}</p>
      <p>{text}</p>
    </li>
  );
}

/** `npm run bench` writes figures.json. No number here is typed by hand. */
export function MeasuredFigures() {
  const { t, i18n } = useTranslation();
  const { cves, speed } = figures;
  const duration = (seconds: number) => formatDuration(seconds * 1000, i18n.language);
  return (
    <Band title={t('about.figures.title')} lead={t('about.figures.lead')}>
      <ul className={styles.cards}>
        <Figure value={t('about.figures.share', cves)} text={t('about.figures.cves')} isTunedOn={cves.tuned_on} />
        {speed.apps.map(({ repo, lines, cold_seconds, warm_seconds, tuned_on }) => (
          <Figure
            key={repo}
            value={duration(cold_seconds)}
            text={t('about.figures.speed', { repo, lines, warm: duration(warm_seconds) })}
            isTunedOn={tuned_on}
          />
        ))}
      </ul>
      <div className={styles.prose}>
        <section>
          <h3>{t('about.method.title')}</h3>
          <p>{t('about.method.cves', cves)}</p>
          <p>{t('about.method.speed', { cores: speed.cores, processor: speed.processor, node: speed.node })}</p>
          <p>{t('about.method.tuning')}</p>
        </section>
      </div>
    </Band>
  );
}
