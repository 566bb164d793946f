import { CreditCardIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import styles from './balance-button.module.css';

export const BALANCE_POLL_MS = 15_000;

/** A viewer may be someone whom only GitHub lets in, and who is told no balance. */
export function BalanceButton({ org }: { org: string }) {
  const { t } = useTranslation();
  const { data, error } = useCall(api.organisations.get, { org }, { refreshInterval: BALANCE_POLL_MS });
  if (!data || data.permissions.role === 'viewer') return null;
  const balance = formatUsd(data.balance);
  return (
    <Button
      as={Link}
      to={paths.billing({ org })}
      className={styles.button}
      variant={error || data.balance.startsWith('-') ? 'danger' : 'default'}
      leadingVisual={CreditCardIcon}
      aria-label={error ? t('billing.chip.error_label') : t('billing.chip.label', { balance })}
    >
      {error ? t('billing.chip.error') : balance}
    </Button>
  );
}
