import { GoalIcon, PlusIcon } from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { useCanEdit } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { EditableRow } from '../ui/editable-row.tsx';
import { Buttons } from '../ui/fields.tsx';
import { EmptyList, List } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import { FlagEditor, FlagForm } from './flag-form.tsx';

export function FlagsPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const canEdit = useCanEdit();
  const query = useCall(api.flags.list, params);
  // `new`, or a flag's id.
  const [open, setOpen] = useState<string>();
  const close = () => query.mutate().then(() => setOpen(undefined));
  const flags = query.data;
  if (!flags) return <NotLoaded query={query} failure={t('errors.fetch.flags')} />;

  return (
    <>
      <DocumentTitle parts={[t('flags.title'), project.name]} />
      <PageHeading title={t('flags.title')}>{t('flags.text')}</PageHeading>
      {canEdit && (
        <Buttons>
          <Button variant="primary" leadingVisual={PlusIcon} onClick={() => setOpen('new')}>
            {t('flags.add')}
          </Button>
        </Buttons>
      )}
      {open === 'new' && <FlagForm onDone={close} />}
      {flags.length === 0 ? (
        <EmptyList>{t('flags.none')}</EmptyList>
      ) : (
        <List label={t('flags.title')}>
          {flags.map((flag) => (
            <EditableRow
              isReadOnly={!canEdit}
              key={flag.id}
              name={flag.name}
              icon={<Tone tone="muted" icon={GoalIcon} />}
              title={<strong>{reveal(flag.name)}</strong>}
              details={
                <>
                  {flag.description && <span>{reveal(flag.description)}</span>}
                  <span>{flag.owner ? t('flags.owned', { name: flag.owner }) : t('flags.unowned')}</span>
                </>
              }
              trailing={!flag.has_script && <Label variant="attention">{t('flags.no_script')}</Label>}
              editor={open === flag.id && <FlagEditor flag={flag} onDone={close} />}
              onEdit={() => setOpen(open === flag.id ? undefined : flag.id)}
              onDelete={() => send(api.flags.delete, { ...params, flag: flag.id }).then(() => query.mutate())}
            />
          ))}
        </List>
      )}
    </>
  );
}
