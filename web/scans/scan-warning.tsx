import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { reveal } from '../code/reveal.ts';
import { gapCount, outcomeOf } from './outcome.ts';
import styles from './scan.module.css';

/** Says so, above the findings, whenever an ended scan's findings may not be all of them. */
export function ScanWarning({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  const returned = scan.agents?.returned ?? '0';
  const refund = returned === '0' ? [] : [t('scan.warning.refunded', { amount: formatUsd(returned, 'exact') })];
  switch (outcomeOf(scan)) {
    case 'failed':
      return (
        <Banner
          variant="critical"
          className={styles.warning}
          title={t('scan.warning.failed')}
          description={reveal(
            [scan.fail_message ?? t(`scan.fail_reason.${scan.fail_reason ?? 'engine_error'}`), ...refund].join('\n'),
          )}
        />
      );
    case 'cancelled':
      return (
        <Banner
          variant="warning"
          title={t('scan.warning.cancelled')}
          description={[t('scan.warning.cancelled_text'), ...refund].join(' ')}
        />
      );
    case 'incomplete': {
      const count = gapCount(scan);
      const text = count > 0 ? t('scan.warning.gaps', { count }) : t('scan.warning.unfinished');
      const { not_reviewed = 0, unvalidated = 0 } = scan.coverage?.review ?? {};
      const lines = [
        text,
        not_reviewed > 0 && t('scan.warning.not_reviewed', { count: not_reviewed }),
        unvalidated > 0 && t('scan.warning.unvalidated', { count: unvalidated }),
        // Skipped agents have a notice of their own, in the reader's language.
        ...(scan.coverage?.layers ?? []).map(
          ({ layer, reason }) => !(layer === 'agents' && scan.agents_skipped) && reason,
        ),
      ];
      const description = reveal(lines.filter(Boolean).join('\n'));
      return (
        <Banner
          variant="warning"
          className={styles.warning}
          title={t('scan.warning.incomplete')}
          description={description}
        />
      );
    }
    default: {
      const { status, reason = '' } = scan.coverage?.dependencies ?? {};
      if (status !== 'failed') return null;
      return <Banner variant="warning" title={t('dependencies.unchecked')} description={reveal(reason)} />;
    }
  }
}
