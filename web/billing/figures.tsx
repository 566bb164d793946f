import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { BillingSummary } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import styles from './billing.module.css';

function Figure({ name, units, note }: { name: string; units: string; note: string }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd className={styles.figure}>{formatUsd(units)}</dd>
      <dd className={styles.note}>{note}</dd>
    </div>
  );
}

function Notices({ summary }: { summary: BillingSummary }) {
  const { t } = useTranslation();
  const { balance, monthly_cap, spent_this_month, low_balance, processing_payments } = summary;
  const isOwing = BigInt(balance) < 0n;
  const isCapped = monthly_cap !== null && BigInt(spent_this_month) >= BigInt(monthly_cap);
  return (
    <>
      {isOwing && <Banner variant="critical" title={t('billing.owing.title')} description={t('billing.owing.text')} />}
      {summary.is_low && !isOwing && (
        <Banner
          variant="warning"
          title={t('billing.low.title')}
          description={t('billing.low.text', { amount: formatUsd(low_balance) })}
        />
      )}
      {isCapped && (
        <Banner variant="warning" title={t('billing.capped.title')} description={t('billing.capped.text')} />
      )}
      {processing_payments > 0 && (
        <Banner title={t('billing.processing.title')} description={t('billing.processing.text')} />
      )}
    </>
  );
}

export function Figures({ summary }: { summary: BillingSummary }) {
  const { t } = useTranslation();
  const { monthly_cap: cap } = summary;
  return (
    <>
      <Notices summary={summary} />
      <dl className={styles.figures}>
        <Figure name={t('billing.figures.balance')} units={summary.balance} note={t('billing.figures.balance_note')} />
        <Figure
          name={t('billing.figures.reserved')}
          units={summary.reserved}
          note={t('billing.figures.reserved_note')}
        />
        <Figure
          name={t('billing.figures.month')}
          units={summary.spent_this_month}
          note={cap === null ? t('billing.figures.no_cap') : t('billing.figures.cap', { amount: formatUsd(cap) })}
        />
      </dl>
    </>
  );
}
