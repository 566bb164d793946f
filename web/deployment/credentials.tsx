import { KeyIcon, PlusIcon } from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useCanEdit } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { Buttons, CardForm, DeleteButton, Fields, TextField } from '../ui/fields.tsx';
import { List, Row } from '../ui/list.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';

function CredentialForm({ onDone }: { onDone: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const [values, setValues] = useState({ url: '', token: '', username: '', variable: '' });
  const save = useAction(async () => {
    const optional = { username: values.username || null, variable: values.variable || null };
    await send(api.registryCredentials.save, params, { ...values, url: values.url.trim(), ...optional });
    await onDone();
  });
  const bind = (field: keyof typeof values) => ({
    label: t(`deployment.credentials.${field}.label`),
    hint: t(`deployment.credentials.${field}.hint`),
    value: values[field],
    onChange: (value: string) => setValues({ ...values, [field]: value }),
  });
  return (
    <CardForm label={t('deployment.credentials.add')} save={save} onCancel={onDone}>
      <Fields columns>
        <TextField required {...bind('url')} />
        <TextField required type="password" {...bind('token')} />
      </Fields>
      <Fields columns>
        <TextField {...bind('username')} />
        <TextField {...bind('variable')} />
      </Fields>
    </CardForm>
  );
}

export function Credentials() {
  const { t } = useTranslation();
  const { params } = useProject();
  const query = useCall(api.registryCredentials.list, params);
  const [isAdding, setAdding] = useState(false);
  const canEdit = useCanEdit();
  const remove = (credential: string) =>
    send(api.registryCredentials.delete, { ...params, credential }).then(() => query.mutate());
  return (
    <Section title={t('deployment.credentials.title')}>
      <Muted>{t('deployment.credentials.text')}</Muted>
      {!query.data && <NotLoaded query={query} failure={t('errors.fetch.credentials')} level="h3" />}
      {query.data && query.data.length > 0 && (
        <List label={t('deployment.credentials.title')}>
          {query.data.map(({ id, url, username, variable, state }) => (
            <li key={id}>
              <Row
                icon={<Tone tone="muted" icon={KeyIcon} />}
                title={<code>{url}</code>}
                details={[username, variable].filter(Boolean).join(' · ')}
                trailing={
                  <>
                    {state !== 'set' && <Label variant="danger">{t(`env.state.${state}`)}</Label>}
                    {canEdit && <DeleteButton name={url} onDelete={() => remove(id)} />}
                  </>
                }
              />
            </li>
          ))}
        </List>
      )}
      {isAdding && <CredentialForm onDone={() => query.mutate().then(() => setAdding(false))} />}
      {!isAdding && canEdit && (
        <Buttons>
          <Button size="small" leadingVisual={PlusIcon} onClick={() => setAdding(true)}>
            {t('deployment.credentials.add')}
          </Button>
        </Buttons>
      )}
    </Section>
  );
}
