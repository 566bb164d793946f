import { GitBranchIcon } from '@primer/octicons-react';
import { FormControl, TextInput } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Project } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { FormEnding } from './form-ending.tsx';
import styles from './new-project.module.css';
import { repositoryName } from './repository-name.ts';

export function RepositoryForm({ org, onCreated }: { org: string; onCreated: (project: Project) => Promise<void> }) {
  const { t } = useTranslation();
  const [address, setAddress] = useState('');
  const [typedName, setTypedName] = useState<string>();
  const [branch, setBranch] = useState('');
  const name = typedName ?? repositoryName(address);

  const create = useAction(async () => {
    const fields = { repository_url: address, name, branch: branch.trim() || null };
    await onCreated(await send(api.projects.create, { org }, { type: 'public_repository', ...fields }));
  });

  return (
    <form className={styles.form} onSubmit={create.submit}>
      <FormControl required>
        <FormControl.Label>{t('new_project.repository.address')}</FormControl.Label>
        <TextInput
          block
          inputMode="url"
          spellCheck={false}
          autoCapitalize="off"
          value={address}
          onChange={({ target }) => setAddress(target.value)}
        />
        <FormControl.Caption>{t('new_project.repository.address_hint')}</FormControl.Caption>
      </FormControl>
      <FormControl required>
        <FormControl.Label>{t('new_project.repository.name')}</FormControl.Label>
        <TextInput block maxLength={255} value={name} onChange={({ target }) => setTypedName(target.value)} />
      </FormControl>
      <FormControl>
        <FormControl.Label>{t('new_project.repository.branch')}</FormControl.Label>
        <TextInput
          block
          leadingVisual={GitBranchIcon}
          spellCheck={false}
          autoCapitalize="off"
          value={branch}
          onChange={({ target }) => setBranch(target.value)}
        />
        <FormControl.Caption>{t('new_project.repository.branch_hint')}</FormControl.Caption>
      </FormControl>
      <FormEnding create={create} />
    </form>
  );
}
