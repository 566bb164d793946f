import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useProject } from '../projects/project-layout.tsx';
import { CardForm, CodeField } from '../ui/fields.tsx';
import { showToast } from '../ui/toast-store.ts';

export function ImportForm({ onDone }: { onDone: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const [dotenv, setDotenv] = useState('');
  const save = useAction(async () => {
    await send(api.env.sync, params, { dotenv });
    await onDone();
    showToast('success', t('env.imported'));
  });
  return (
    <CardForm label={t('env.import')} save={save} saveLabel={t('env.do_import')} onCancel={onDone}>
      <CodeField required label={t('env.dotenv')} hint={t('env.dotenv_hint')} value={dotenv} onChange={setDotenv} />
    </CardForm>
  );
}
