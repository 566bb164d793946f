import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { formatCents, UNITS_PER_CENT } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { BusyButton, Buttons } from '../ui/fields.tsx';
import { Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { AmountField, useAmount } from './amount-field.tsx';
import styles from './billing.module.css';
import { useBalanceRefresh } from './use-summary.ts';

export function GrantForm({ org, onGranted }: { org: string; onGranted?: () => unknown }) {
  const { t } = useTranslation();
  const refresh = useBalanceRefresh(org);
  const amount = useAmount('', { least: 1n });
  const { cents } = amount;
  const grant = useAction(async () => {
    if (!cents) return;
    await send(api.billing.grant, { org }, { amount: String(cents * UNITS_PER_CENT) });
    amount.setText('');
    await Promise.all([refresh(), onGranted?.()]);
    showToast('success', t('billing.grant.done', { amount: formatCents(cents) }));
  });
  return (
    <Section title={t('billing.grant.title')}>
      <form className={styles.card} aria-label={t('billing.grant.title')} onSubmit={grant.submit}>
        <AmountField label={t('billing.grant.field')} hint={t('billing.grant.hint')} amount={amount} />
        <Refusal title={t('form.failed')} cause={grant.failure} />
        <Buttons>
          <BusyButton type="submit" disabled={!cents} isBusy={grant.isRunning}>
            {cents ? t('billing.grant.submit', { amount: formatCents(cents) }) : t('billing.grant.title')}
          </BusyButton>
        </Buttons>
      </form>
    </Section>
  );
}
