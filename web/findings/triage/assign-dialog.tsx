import { PersonIcon, SearchIcon, XIcon } from '@primer/octicons-react';
import { ActionList, Dialog, TextInput } from '@primer/react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { type Assignee, api, type Finding } from '../../../src/contract/index.ts';
import { send } from '../../api/client.ts';
import { messageOf } from '../../api/errors.ts';
import { reveal } from '../../code/reveal.ts';
import { verbatim } from '../../ui/fields.tsx';
import { Muted } from '../../ui/page.tsx';
import { NotLoaded, Refusal } from '../../ui/states.tsx';
import styles from './triage.module.css';

interface Props {
  org: string;
  findings: Finding[];
  onAssign: (userId: string | null) => Promise<void>;
  onClose: () => void;
}

/** Those who can open every one of the projects. */
async function loadAssignees(org: string, projects: string[]): Promise<Assignee[]> {
  const lists = await Promise.all(projects.map((project) => send(api.triage.assignees, { org, project })));
  return (lists[0] ?? []).flatMap((person) => {
    const entries = lists.flat().filter(({ id }) => id === person.id);
    return entries.length < lists.length ? [] : { ...person, owner_names: entries.flatMap((each) => each.owner_names) };
  });
}

export function AssignDialog({ org, findings, onAssign, onClose }: Props) {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [words, setWords] = useState('');
  const [failure, setFailure] = useState<string>();
  const projects = [...new Set(findings.map(({ project }) => project.id))];
  const query = useSWR(['assignees', ...projects], () => loadAssignees(org, projects));
  const assign = (userId: string | null) => onAssign(userId).catch((error) => setFailure(messageOf(error)));

  const owners = new Set(findings.flatMap(({ code_owners }) => code_owners));
  const isOwner = ({ owner_names }: Assignee) => owner_names.some((name) => owners.has(name));
  const people = (query.data ?? [])
    .filter(({ name, login }) => `${name} @${login ?? ''}`.toLowerCase().includes(words.trim().toLowerCase()))
    .sort((a, b) => Number(isOwner(b)) - Number(isOwner(a)));

  return (
    <Dialog
      title={t('triage.assign.title', { count: findings.length })}
      width="large"
      initialFocusRef={field}
      onClose={onClose}
    >
      <div className={styles.body}>
        <TextInput
          ref={field}
          block
          {...verbatim}
          leadingVisual={SearchIcon}
          aria-label={t('triage.assign.search')}
          placeholder={t('triage.assign.search')}
          value={words}
          onChange={({ target }) => setWords(target.value)}
          onKeyDown={({ key }) => key === 'Enter' && people[0] && assign(people[0].id)}
        />
        <Refusal title={t('form.failed')} cause={failure} />
        {!query.data && <NotLoaded query={query} failure={t('triage.assign.not_loaded')} level="h3" />}
        {query.data && people.length === 0 && <Muted>{t('triage.assign.no_match')}</Muted>}
        <ActionList variant="full">
          {people.map((person) => (
            <ActionList.Item key={person.id} onSelect={() => assign(person.id)}>
              <ActionList.LeadingVisual>
                <PersonIcon />
              </ActionList.LeadingVisual>
              {reveal(person.name)}
              {isOwner(person) && (
                <ActionList.Description variant="block">{t('triage.assign.suggested')}</ActionList.Description>
              )}
            </ActionList.Item>
          ))}
          {findings.some(({ assignee }) => assignee) && (
            <ActionList.Item onSelect={() => assign(null)}>
              <ActionList.LeadingVisual>
                <XIcon />
              </ActionList.LeadingVisual>
              {t('triage.assign.remove')}
            </ActionList.Item>
          )}
        </ActionList>
        {owners.size > 0 && <Muted>{t('triage.assign.owners', { names: reveal([...owners].join(', ')) })}</Muted>}
      </div>
    </Dialog>
  );
}
