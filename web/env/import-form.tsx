import { Button } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useProject } from '../projects/project-layout.tsx';
import { BusyButton, Buttons, CardForm, CodeField } from '../ui/fields.tsx';
import { Refusal } from '../ui/states.tsx';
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
    <CardForm label={t('env.import')} onSubmit={save.submit}>
      <CodeField required label={t('env.dotenv')} hint={t('env.dotenv_hint')} value={dotenv} onChange={setDotenv} />
      <Refusal title={t('form.failed')} cause={save.failure} />
      <Buttons>
        <BusyButton type="submit" variant="primary" isBusy={save.isRunning}>
          {t('env.do_import')}
        </BusyButton>
        <Button onClick={onDone}>{t('common.cancel')}</Button>
      </Buttons>
    </CardForm>
  );
}
