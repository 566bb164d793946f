import { Banner, Button, Link as PrimerLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { FindingSummary } from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import { paths } from '../../navigation/paths.ts';
import { outcomeOf } from '../../scans/outcome.ts';
import styles from './list.module.css';

const MOST_NAMED = 5;

/** A list is only as good as each project's last scan, so it says when one fell short. */
export function ScanGaps({ org, projects }: { org: string; projects: FindingSummary['projects'] }) {
  const { t } = useTranslation();
  const gaps = projects.flatMap(({ id, name, scan }) => {
    const outcome = scan ? outcomeOf(scan) : ('none' as const);
    if (outcome === 'clean' || outcome === 'flawed') return [];
    const params = { org, project: id };
    return [{ id, name, outcome, to: scan ? paths.scan({ ...params, scan: scan.id }) : paths.scans(params) }];
  });
  const [first] = gaps;
  if (!first) return null;
  const variant = gaps.every(({ outcome }) => outcome === 'in_progress') ? 'info' : 'warning';

  if (projects.length === 1 && first.outcome !== 'none') {
    return (
      <Banner
        variant={variant}
        title={t(`findings.last_scan.${first.outcome}`)}
        description={t('findings.last_scan.text')}
        primaryAction={
          <Button as={Link} to={first.to}>
            {t('findings.last_scan.open')}
          </Button>
        }
      />
    );
  }
  return (
    <Banner
      variant={variant}
      title={t('triage.gaps', { count: gaps.length })}
      description={t('findings.last_scan.text')}
    >
      <ul className={styles.unscanned}>
        {gaps.slice(0, MOST_NAMED).map(({ id, name, outcome, to }) => (
          <li key={id}>
            <PrimerLink as={Link} inline to={to}>
              {reveal(name)}
            </PrimerLink>
            {' · '}
            {t(`findings.last_scan.${outcome}`)}
          </li>
        ))}
        {gaps.length > MOST_NAMED && <li>{t('triage.more', { count: gaps.length - MOST_NAMED })}</li>}
      </ul>
    </Banner>
  );
}
