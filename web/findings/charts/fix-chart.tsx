import { useTranslation } from 'react-i18next';
import type { FindingTrends } from '../../../src/contract/index.ts';
import { Muted } from '../../ui/page.tsx';
import { formatSpan } from '../dates.ts';
import styles from './charts.module.css';

/** The rest of the cell is for the figure. */
const LONGEST_BAR_PERCENT = 50;

export function FixChart({ times }: { times: FindingTrends['time_to_fix'] }) {
  const { t, i18n } = useTranslation();
  if (times.length === 0) return <Muted>{t('triage.trends.no_fixes')}</Muted>;
  const longest = Math.max(1, ...times.map(({ median_seconds }) => median_seconds));
  return (
    <table className={styles.bars} aria-label={t('triage.trends.time_to_fix')}>
      <thead>
        <tr>
          <th scope="col">{t('triage.filter.severity')}</th>
          <th scope="col">{t('triage.trends.median')}</th>
          <th scope="col">{t('findings.filter.fixed')}</th>
        </tr>
      </thead>
      <tbody>
        {times.map(({ severity, fixed, median_seconds }) => (
          <tr key={severity}>
            <th scope="row">{t(`severity.${severity}`)}</th>
            <td>
              <span
                className={`${styles.bar} ${styles[severity]}`}
                style={{ width: `${(LONGEST_BAR_PERCENT * median_seconds) / longest}%` }}
              />
              {formatSpan(median_seconds, i18n.language)}
            </td>
            <td>{fixed.toLocaleString(i18n.language)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
