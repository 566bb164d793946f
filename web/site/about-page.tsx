import { PlayIcon } from '@primer/octicons-react';
import { LinkButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { DocumentTitle } from '../ui/page.tsx';
import { WaitlistCard } from '../waitlist/waitlist-card.tsx';
import { Band, Masthead } from './band.tsx';
import { MeasuredFigures } from './measured-figures.tsx';
import styles from './site.module.css';
import { useSite } from './use-site.ts';

export function AboutPage() {
  const { t } = useTranslation();
  const { team = [], video_url } = useSite().data ?? {};
  return (
    <>
      <DocumentTitle parts={[t('site.about')]} />
      <Masthead title={t('about.title')} lead={t('about.lead')}>
        {video_url && (
          <LinkButton
            className={styles.centred}
            size="large"
            leadingVisual={PlayIcon}
            href={video_url}
            target="_blank"
            rel="noreferrer"
          >
            {t('about.video')}
          </LinkButton>
        )}
      </Masthead>
      <MeasuredFigures />
      {team.length > 0 && (
        <Band tinted title={t('about.team')}>
          <ul className={`${styles.cards} ${styles.narrow}`}>
            {team.map(({ name, role }) => (
              <li key={name + role} className={styles.card}>
                <h3>{name}</h3>
                {role && <p>{role}</p>}
              </li>
            ))}
          </ul>
        </Band>
      )}
      <div className={styles.band} data-tinted={team.length === 0}>
        <WaitlistCard />
      </div>
    </>
  );
}
