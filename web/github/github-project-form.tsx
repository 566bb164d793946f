import { MarkGithubIcon } from '@primer/octicons-react';
import { Button, FormControl, Select, TextInput } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type Project } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { paths } from '../navigation/paths.ts';
import { FormEnding } from '../projects/form-ending.tsx';
import styles from '../projects/new-project.module.css';
import { Blank } from '../ui/blank.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { NeedsGitHub } from './needs-github.tsx';

interface FormProps {
  org: string;
  onCreated: (project: Project) => Promise<void>;
}

function Fields({ org, onCreated }: FormProps) {
  const { t } = useTranslation();
  const query = useCall(api.integrations.repositories, { org });
  const [chosen, setChosen] = useState('');
  const [name, setName] = useState('');
  const create = useAction(async () => {
    const fields = { repository_id: Number(chosen), name: name.trim() || undefined };
    await onCreated(await send(api.projects.create, { org }, { type: 'github_integration', ...fields }));
  });

  const repositories = query.data?.repositories;
  if (!repositories) return <NotLoaded query={query} failure={t('errors.fetch.repositories')} level="h2" />;
  if (repositories.length === 0) {
    const integrations = (
      <Button as={Link} to={paths.integrations({ org })} variant="primary">
        {t('new_project.github.link')}
      </Button>
    );
    return (
      <Blank
        level="h2"
        visual={<MarkGithubIcon size={32} />}
        title={t('new_project.github.none')}
        actions={integrations}
      >
        {t('new_project.github.none_text')}
      </Blank>
    );
  }
  return (
    <form className={styles.fields} onSubmit={create.submit}>
      <FormControl required>
        <FormControl.Label>{t('new_project.github.repository')}</FormControl.Label>
        <Select block value={chosen} onChange={({ target }) => setChosen(target.value)}>
          <Select.Option value="">{t('new_project.github.choose')}</Select.Option>
          {repositories.map(({ id, full_name }) => (
            <Select.Option key={id} value={String(id)}>
              {full_name}
            </Select.Option>
          ))}
        </Select>
        <FormControl.Caption>{t('new_project.github.repository_hint')}</FormControl.Caption>
      </FormControl>
      <FormControl>
        <FormControl.Label>{t('new_project.github.name')}</FormControl.Label>
        <TextInput block maxLength={255} value={name} onChange={({ target }) => setName(target.value)} />
        <FormControl.Caption>{t('new_project.github.name_hint')}</FormControl.Caption>
      </FormControl>
      <FormEnding create={create} />
    </form>
  );
}

export function GitHubProjectForm(props: FormProps) {
  return (
    <div className={styles.form}>
      <NeedsGitHub>
        <Fields {...props} />
      </NeedsGitHub>
    </div>
  );
}
