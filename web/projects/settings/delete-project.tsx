import { Button, Dialog } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../../src/contract/index.ts';
import { send } from '../../api/client.ts';
import { useAction } from '../../api/use-action.ts';
import { paths } from '../../navigation/paths.ts';
import { BusyButton, Buttons, Fields, TextField } from '../../ui/fields.tsx';
import { Section } from '../../ui/page.tsx';
import { Refusal } from '../../ui/states.tsx';
import { showToast } from '../../ui/toast-store.ts';
import { useProject } from '../project-layout.tsx';
import styles from './settings.module.css';

function Confirmation({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const navigate = useNavigate();
  const { mutate } = useSWRConfig();
  const [typed, setTyped] = useState('');
  const remove = useAction(async () => {
    await send(api.projects.delete, params);
    await mutate(pathOf(api.projects.list, params), undefined);
    showToast('success', t('project_settings.delete.done', { name: project.name }));
    await navigate(paths.organisation(params), { replace: true });
  });
  return (
    <Dialog title={t('form.delete_title', { name: project.name })} width="large" onClose={onClose}>
      <form onSubmit={remove.submit}>
        <Fields>
          <p>{t('project_settings.delete.effect')}</p>
          <TextField label={t('project_settings.delete.type_name')} value={typed} onChange={setTyped} />
          <Refusal title={t('form.failed')} cause={remove.failure} />
          <Buttons>
            <BusyButton
              type="submit"
              variant="danger"
              disabled={typed.trim() !== project.name}
              isBusy={remove.isRunning}
            >
              {t('form.delete')}
            </BusyButton>
            <Button onClick={onClose}>{t('common.cancel')}</Button>
          </Buttons>
        </Fields>
      </form>
    </Dialog>
  );
}

export function DeleteProject() {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  return (
    <Section title={t('project_settings.delete.title')}>
      <div className={styles.danger}>
        <p>{t('project_settings.delete.effect')}</p>
        <Button variant="danger" onClick={() => setAsking(true)}>
          {t('project_settings.delete.action')}
        </Button>
      </div>
      {isAsking && <Confirmation onClose={() => setAsking(false)} />}
    </Section>
  );
}
