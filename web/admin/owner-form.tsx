import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { CardForm, TextField } from '../ui/fields.tsx';
import { showToast } from '../ui/toast-store.ts';

export function OwnerForm({ org, onEnd }: { org: string; onEnd: () => unknown }) {
  const { t } = useTranslation();
  const [user, setUser] = useState('');
  const save = useAction(async () => {
    await send(api.admin.appointOwner, { org }, { user_id: user.trim() });
    showToast('success', t('form.saved'));
    await onEnd();
  });
  return (
    <CardForm label={t('admin.organisations.appoint')} save={save} onCancel={onEnd}>
      <TextField label={t('account.id')} hint={t('admin.organisations.appoint_hint')} value={user} onChange={setUser} />
    </CardForm>
  );
}
