import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { CardForm, TextField } from '../ui/fields.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import styles from './teams.module.css';
import { useOrganisationsRefresh } from './use-organisations.ts';

export function NewOrganisationPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const refresh = useOrganisationsRefresh();
  const [name, setName] = useState('');
  const save = useAction(async () => {
    const { id: org } = await send(api.teams.create, {}, { name });
    await refresh();
    await navigate(paths.organisation({ org }));
  });
  const title = t('teams.new.title');
  return (
    <Shell>
      <div className={styles.narrow}>
        <DocumentTitle parts={[title]} />
        <PageHeading title={title}>{t('teams.new.text')}</PageHeading>
        <CardForm label={title} save={save} saveLabel={t('teams.new.create')} onCancel={() => navigate('/account')}>
          <TextField required label={t('teams.general.name')} value={name} onChange={setName} />
        </CardForm>
      </div>
    </Shell>
  );
}
