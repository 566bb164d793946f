import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { gapCount, outcomeOf } from './outcome.ts';
import styles from './scan.module.css';

/** Says so, above the findings, whenever an ended scan's findings may not be all of them. */
export function ScanWarning({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  switch (outcomeOf(scan)) {
    case 'failed':
      return (
        <Banner
          variant="critical"
          className={styles.warning}
          title={t('scan.warning.failed')}
          description={reveal(scan.fail_message ?? t(`scan.fail_reason.${scan.fail_reason ?? 'engine_error'}`))}
        />
      );
    case 'cancelled':
      return (
        <Banner variant="warning" title={t('scan.warning.cancelled')} description={t('scan.warning.cancelled_text')} />
      );
    case 'incomplete': {
      const count = gapCount(scan);
      const text = count > 0 ? t('scan.warning.gaps', { count }) : t('scan.warning.unfinished');
      const reasons = scan.coverage?.layers.flatMap(({ reason }) => reason ?? []) ?? [];
      const description = reveal([text, ...reasons].join('\n'));
      return (
        <Banner
          variant="warning"
          className={styles.warning}
          title={t('scan.warning.incomplete')}
          description={description}
        />
      );
    }
    default:
      return null;
  }
}
