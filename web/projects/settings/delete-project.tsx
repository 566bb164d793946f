import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../../src/contract/index.ts';
import { send } from '../../api/client.ts';
import { paths } from '../../navigation/paths.ts';
import { DangerRow, DangerZone, DeletionButton } from '../../teams/danger-zone.tsx';
import { showToast } from '../../ui/toast-store.ts';
import { useProject } from '../project-layout.tsx';

export function DeleteProject() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const navigate = useNavigate();
  const { mutate } = useSWRConfig();

  async function remove(): Promise<void> {
    await send(api.projects.delete, params);
    await mutate(pathOf(api.projects.list, params), undefined);
    showToast('success', t('project_settings.delete.done', { name: project.name }));
    await navigate(paths.organisation(params), { replace: true });
  }

  const [label, effect] = [t('project_settings.delete.action'), t('project_settings.delete.effect')];
  return (
    <DangerZone>
      <DangerRow title={label} text={effect}>
        <DeletionButton label={label} name={project.name} consequences={[effect]} onDelete={remove} />
      </DangerRow>
    </DangerZone>
  );
}
