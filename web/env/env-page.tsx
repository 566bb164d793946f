import { KeyIcon, PlusIcon } from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useWholeList } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { ProjectSwitch } from '../deployment/project-switch.tsx';
import { useCanEdit } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { EditableRow } from '../ui/editable-row.tsx';
import { BusyButton, Buttons } from '../ui/fields.tsx';
import { EmptyList, List } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import { ImportForm } from './import-form.tsx';
import { VariableForm } from './variable-form.tsx';

const colours = { set: 'secondary', missing: 'attention', unreadable: 'danger' } as const;

export function EnvPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const canEdit = useCanEdit();
  const query = useWholeList(api.env.list, params);
  // `new`, `import`, or a variable's id.
  const [open, setOpen] = useState<string>();
  const close = () => query.mutate().then(() => setOpen(undefined));
  const variables = query.data;
  const suggest = useAction(async () => {
    const all = await send(api.env.sync, params, {});
    await query.mutate(all, { revalidate: false });
    const count = all.length - (variables?.length ?? 0);
    showToast('success', count > 0 ? t('env.suggested', { count }) : t('env.none_suggested'));
  });
  if (!variables) return <NotLoaded query={query} failure={t('errors.fetch.variables')} />;

  return (
    <>
      <DocumentTitle parts={[t('env.title'), project.name]} />
      <PageHeading title={t('env.title')}>{t('env.text')}</PageHeading>
      {canEdit && (
        <Buttons>
          <Button variant="primary" leadingVisual={PlusIcon} onClick={() => setOpen('new')}>
            {t('env.add')}
          </Button>
          <Button onClick={() => setOpen('import')}>{t('env.import')}</Button>
          <BusyButton isBusy={suggest.isRunning} onClick={suggest.click}>
            {t('env.suggest')}
          </BusyButton>
        </Buttons>
      )}
      <Refusal title={t('form.failed')} cause={suggest.failure} />
      {open === 'new' && <VariableForm onDone={close} />}
      {open === 'import' && <ImportForm onDone={close} />}
      {variables.length === 0 ? (
        <EmptyList>{t('env.none')}</EmptyList>
      ) : (
        <List label={t('env.title')}>
          {variables.map((variable) => (
            <EditableRow
              isReadOnly={!canEdit}
              key={variable.id}
              name={variable.name}
              icon={<Tone tone="muted" icon={KeyIcon} />}
              title={<code translate="no">{variable.name}</code>}
              trailing={<Label variant={colours[variable.state]}>{t(`env.state.${variable.state}`)}</Label>}
              editor={open === variable.id && <VariableForm variable={variable} onDone={close} />}
              onEdit={() => setOpen(open === variable.id ? undefined : variable.id)}
              onDelete={() => send(api.env.delete, { ...params, variable: variable.id }).then(() => query.mutate())}
            />
          ))}
        </List>
      )}
      {project.code_provider === 'github' && <ProjectSwitch name="share_secrets_with_forks" />}
    </>
  );
}
