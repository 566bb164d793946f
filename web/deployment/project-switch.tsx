import { Checkbox, FormControl } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { messageOf } from '../api/errors.ts';
import { useProjectRole } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { showToast } from '../ui/toast-store.ts';
import { useUpdateProject } from './use-update-project.ts';

/** A setting of the project that is saved as soon as it is changed. */
export function ProjectSwitch({ name }: { name: 'deploy_in_scans' | 'share_secrets_with_forks' }) {
  const { t } = useTranslation();
  const { project } = useProject();
  const updateProject = useUpdateProject();
  const role = useProjectRole();
  // Only an owner can start sharing secrets, and a member can stop it.
  const needsOwner = name === 'share_secrets_with_forks' && !project[name];
  const change = (isOn: boolean) =>
    updateProject({ [name]: isOn }).then(
      () => showToast('success', t('form.saved')),
      (error) => showToast('error', messageOf(error)),
    );
  return (
    <FormControl disabled={role !== 'owner' && (role !== 'member' || needsOwner)}>
      <Checkbox checked={project[name]} onChange={({ target }) => change(target.checked)} />
      <FormControl.Label>{t(`deployment.switch.${name}.label`)}</FormControl.Label>
      <FormControl.Caption>{t(`deployment.switch.${name}.hint`)}</FormControl.Caption>
    </FormControl>
  );
}
