import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Flag } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useProject } from '../projects/project-layout.tsx';
import { CardForm, CodeField, Fields, TextField } from '../ui/fields.tsx';
import { NotLoaded } from '../ui/states.tsx';

interface Props {
  flag?: Flag;
  script?: string;
  onDone: () => Promise<unknown>;
}

export function FlagForm({ flag, script = '', onDone }: Props) {
  const { t } = useTranslation();
  const { params } = useProject();
  const { name = '', description = '', owner } = flag ?? {};
  const [values, setValues] = useState({ name, description, owner: owner ?? '', script });
  // If only the script is refused, the next try must not add the flag again.
  const id = useRef(flag?.id);
  const save = useAction(async () => {
    const fields = { name: values.name, description: values.description, owner: values.owner.trim() || null };
    if (id.current) await send(api.flags.update, { ...params, flag: id.current }, fields);
    id.current ??= (await send(api.flags.create, params, fields)).id;
    await send(api.flags.setScript, { ...params, flag: id.current }, { script: values.script });
    await onDone();
  });
  const bind = (field: keyof typeof values) => ({
    label: t(`flags.field.${field}.label`),
    hint: t(`flags.field.${field}.hint`),
    value: values[field],
    onChange: (value: string) => setValues({ ...values, [field]: value }),
  });
  return (
    <CardForm label={flag ? t('form.edit', { name }) : t('flags.add')} save={save} onCancel={onDone}>
      <Fields columns>
        <TextField required {...bind('name')} />
        <TextField {...bind('owner')} />
      </Fields>
      <TextField {...bind('description')} />
      <CodeField placeholder={'echo "$FLAG" > private/report.txt'} {...bind('script')} />
    </CardForm>
  );
}

export function FlagEditor({ flag, onDone }: { flag: Flag; onDone: Props['onDone'] }) {
  const { t } = useTranslation();
  const query = useCall(api.flags.getScript, { ...useProject().params, flag: flag.id });
  if (!query.data) return <NotLoaded query={query} failure={t('errors.fetch.flags')} level="h2" />;
  const { script } = query.data;
  // The key replaces a cached script with the one that the server has now.
  return <FlagForm key={script} flag={flag} script={script} onDone={onDone} />;
}
