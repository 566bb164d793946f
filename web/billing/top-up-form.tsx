import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api, type BillingCustomer, LEAST_TOP_UP_CENTS, MOST_TOP_UP_CENTS } from '../../src/contract/index.ts';
import { formatCents } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { BusyButton, Buttons } from '../ui/fields.tsx';
import { Fact, Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { AmountField, useAmount } from './amount-field.tsx';
import styles from './billing.module.css';
import { useTaxEstimate } from './use-tax-estimate.ts';

const RANGE = { least: BigInt(LEAST_TOP_UP_CENTS), most: BigInt(MOST_TOP_UP_CENTS) };

export function TopUpForm({ org, customer }: { org: string; customer: BillingCustomer | null }) {
  const { t } = useTranslation();
  const amount = useAmount('', RANGE);
  const cents = amount.cents === undefined ? undefined : Number(amount.cents);
  const { estimate, failure, isLoading } = useTaxEstimate(org, customer, cents);
  const pay = useAction(async () => {
    if (cents) location.assign((await send(api.billing.addCredits, { org }, { amount: cents })).url);
  });

  const show = (value?: number) => {
    if (value !== undefined) return formatCents(value);
    return isLoading ? t('billing.top_up.estimating') : '—';
  };
  return (
    <Section title={t('billing.top_up.title')}>
      <form className={styles.card} aria-label={t('billing.top_up.title')} onSubmit={pay.submit}>
        {!customer && (
          <Banner hideTitle title={t('billing.top_up.title')} description={t('billing.top_up.needs_customer')} />
        )}
        <AmountField
          label={t('billing.top_up.field')}
          hint={t('billing.top_up.minimum', { amount: formatCents(LEAST_TOP_UP_CENTS) })}
          amount={amount}
          disabled={!customer}
        />
        <dl className={styles.sum} aria-live="polite">
          <Fact name={t('billing.amount')}>{show(cents)}</Fact>
          <Fact name={t('billing.top_up.tax')}>{show(estimate?.tax)}</Fact>
          <Fact name={t('billing.top_up.total')}>{show(estimate?.total)}</Fact>
        </dl>
        <Refusal title={t('billing.top_up.tax_failed')} cause={failure} />
        <Refusal title={t('billing.top_up.failed')} cause={pay.failure} />
        <Buttons>
          <BusyButton
            type="submit"
            variant="primary"
            disabled={!customer || !cents || isLoading}
            isBusy={pay.isRunning}
          >
            {t('billing.top_up.pay')}
          </BusyButton>
        </Buttons>
      </form>
    </Section>
  );
}
