import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Variable } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useProject } from '../projects/project-layout.tsx';
import { CardForm, CodeField, TextField } from '../ui/fields.tsx';

/** Adds a variable, or changes the one given. */
export function VariableForm({ variable, onDone }: { variable?: Variable; onDone: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const [name, setName] = useState(variable?.name ?? '');
  const [value, setValue] = useState('');
  const save = useAction(async () => {
    if (variable) await send(api.env.update, { ...params, variable: variable.id }, { name, value: value || undefined });
    else await send(api.env.create, params, { name, value });
    await onDone();
  });
  return (
    <CardForm label={variable ? t('form.edit', { name: variable.name }) : t('env.add')} save={save} onCancel={onDone}>
      <TextField required label={t('form.name')} value={name} onChange={setName} />
      <CodeField
        label={t('form.value')}
        hint={t('env.value_hint')}
        placeholder={variable?.state === 'set' ? t('form.stored') : undefined}
        value={value}
        onChange={setValue}
      />
    </CardForm>
  );
}
