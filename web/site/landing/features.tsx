import {
  AgentIcon,
  BeakerIcon,
  CodescanIcon,
  GitPullRequestIcon,
  MarkGithubIcon,
  PulseIcon,
  WorkflowIcon,
} from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Band } from '../band.tsx';
import site from '../site.module.css';
import styles from './landing.module.css';

const steps = [
  { name: 'connect', Glyph: MarkGithubIcon },
  { name: 'scan', Glyph: CodescanIcon },
  { name: 'review', Glyph: PulseIcon },
] as const;

const features = [
  { name: 'trace', Glyph: WorkflowIcon, tone: 'accent' },
  { name: 'agents', Glyph: AgentIcon, tone: 'done' },
  { name: 'proof', Glyph: BeakerIcon, tone: 'severe' },
  { name: 'checks', Glyph: GitPullRequestIcon, tone: 'success' },
] as const;

export function Steps() {
  const { t } = useTranslation();
  return (
    <Band title={t('landing.steps.title')}>
      <ol className={styles.steps}>
        {steps.map(({ name, Glyph }) => (
          <li key={name}>
            <span className={styles.stepIcon}>
              <Glyph size={24} />
            </span>
            <h3>{t(`landing.steps.${name}.title`)}</h3>
            <p>{t(`landing.steps.${name}.text`)}</p>
          </li>
        ))}
      </ol>
    </Band>
  );
}

export function Features() {
  const { t } = useTranslation();
  return (
    <Band tinted title={t('landing.features.title')} lead={t('landing.features.lead')}>
      <ul className={styles.features}>
        {features.map(({ name, Glyph, tone }) => (
          <li key={name} className={site.card}>
            <span className={styles.featureIcon} data-tone={tone}>
              <Glyph size={24} />
            </span>
            <h3>{t(`landing.features.${name}.title`)}</h3>
            <p>{t(`landing.features.${name}.text`)}</p>
          </li>
        ))}
      </ul>
    </Band>
  );
}
