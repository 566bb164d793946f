import { useTranslation } from 'react-i18next';
import { api, type BillingLimits } from '../../src/contract/index.ts';
import { formatUsd, UNITS_PER_CENT } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { BusyButton, Buttons } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { type Amount, AmountField, useAmount } from './amount-field.tsx';
import styles from './billing.module.css';
import { useBalanceRefresh } from './use-summary.ts';

const unitsOf = ({ cents }: Amount) => (cents === undefined ? null : String(cents * UNITS_PER_CENT));

export function LimitsForm({ org, limits }: { org: string; limits: BillingLimits }) {
  const { t } = useTranslation();
  const refresh = useBalanceRefresh(org);
  const cap = useAmount(limits.monthly_cap === null ? '' : formatUsd(limits.monthly_cap));
  const low = useAmount(limits.low_balance === '0' ? '' : formatUsd(limits.low_balance));
  const save = useAction(async () => {
    await send(api.billing.setLimits, { org }, { monthly_cap: unitsOf(cap), low_balance: unitsOf(low) ?? '0' });
    await refresh();
    showToast('success', t('billing.limits.saved'));
  });
  return (
    <Section title={t('billing.limits.title')}>
      <form className={styles.card} aria-label={t('billing.limits.title')} onSubmit={save.submit}>
        <AmountField label={t('billing.limits.cap')} hint={t('billing.limits.cap_hint')} amount={cap} />
        <AmountField label={t('billing.limits.low')} hint={t('billing.limits.low_hint')} amount={low} />
        <Refusal title={t('form.failed')} cause={save.failure} />
        <Buttons>
          <BusyButton type="submit" disabled={Boolean(cap.problem ?? low.problem)} isBusy={save.isRunning}>
            {t('billing.limits.save')}
          </BusyButton>
        </Buttons>
      </form>
    </Section>
  );
}
