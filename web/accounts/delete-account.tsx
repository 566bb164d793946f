import { Banner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { storeToken } from '../api/token.ts';
import { DangerRow, DangerZone, DeletionButton } from '../teams/danger-zone.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';

export function DeleteAccount({ name }: { name: string }) {
  const { t } = useTranslation();
  const query = useCall(api.privacy.previewDeletion, {});
  const fates = query.data ?? [];
  const ownerless = fates.filter(({ fate }) => fate === 'needs_owner').map(({ organisation }) => organisation.name);
  const consequences = fates.flatMap(({ fate, organisation: { name, balance } }) => {
    if (fate === 'needs_owner') return [];
    if (fate === 'left' || BigInt(balance) <= 0n) return [t(`account.fate.${fate}`, { name })];
    return [t('account.fate.deleted_with_credit', { name, balance: formatUsd(balance) })];
  });

  async function remove(): Promise<void> {
    await send(api.privacy.deleteAccount, {});
    storeToken(null);
    showToast('success', t('account.deleted'));
  }
  return (
    <DangerZone>
      <DangerRow title={t('account.delete_title')} text={t('account.delete_text')}>
        <DeletionButton
          label={t('account.delete')}
          name={name}
          consequences={[
            ...new Set(consequences),
            t('account.delete_access'),
            t('account.delete_history'),
            t('account.delete_money'),
          ]}
          isBlocked={!query.data || ownerless.length > 0}
          onDelete={remove}
        >
          {!query.data && <NotLoaded query={query} failure={t('account.organisations_failed')} level="h2" />}
          {ownerless.length > 0 && (
            <Banner
              variant="warning"
              title={t('account.needs_owner', { names: ownerless.join(', ') })}
              description={t('account.needs_owner_text')}
            />
          )}
        </DeletionButton>
      </DangerRow>
    </DangerZone>
  );
}
