import { HistoryIcon } from '@primer/octicons-react';
import { Button, Checkbox, FormControl } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type CheckDecision, type CheckSettings } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { type Pages, useCall, usePages } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { RepositoryNotice, useProjectRole } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { EmptyList, List, Row, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, Muted, PageHeading, Section } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import styles from './checks.module.css';

const SETTINGS = ['report_only', 'second_approver'] as const;

function SettingsForm({ onSaved }: { onSaved: () => unknown }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const role = useProjectRole();
  const query = useCall(api.checks.getSettings, params);
  // Only what was touched is sent, so that another owner's change isn't undone.
  const [changes, setChanges] = useState<Partial<CheckSettings>>({});
  const save = useAction(async () => {
    await query.mutate(await send(api.checks.saveSettings, params, changes), { revalidate: false });
    setChanges({});
    showToast('success', t('checks.saved'));
    onSaved();
  });

  if (!query.data) return <NotLoaded query={query} failure={t('checks.settings_not_loaded')} level="h3" />;
  const shown = { ...query.data, ...changes };
  return (
    <form className={styles.form} onSubmit={save.submit}>
      {SETTINGS.map((name) => (
        <FormControl key={name} disabled={role !== 'owner'}>
          <Checkbox
            checked={shown[name]}
            onChange={({ target }) => setChanges({ ...changes, [name]: target.checked })}
          />
          <FormControl.Label>{t(`checks.setting.${name}.name`)}</FormControl.Label>
          <FormControl.Caption>{t(`checks.setting.${name}.effect`)}</FormControl.Caption>
        </FormControl>
      ))}
      <Refusal title={t('checks.save_failed')} cause={save.failure} />
      {role && role !== 'owner' && <Muted>{t('checks.owners_only')}</Muted>}
      {role === 'owner' && (
        <div className={styles.buttons}>
          <Button type="submit" variant="primary" loading={save.isRunning} loadingAnnouncement={t('common.loading')}>
            {t('checks.save')}
          </Button>
        </div>
      )}
    </form>
  );
}

function DecisionLog({ decisions }: { decisions: Pages<CheckDecision> }) {
  const { t } = useTranslation();
  if (!decisions.data) return <NotLoaded query={decisions} failure={t('checks.log_not_loaded')} level="h3" />;
  if (decisions.data.length === 0) return <EmptyList>{t('checks.log_empty')}</EmptyList>;
  return (
    <>
      <List label={t('checks.log')}>
        {decisions.data.map(({ id, kind, actor, reason, pull_request, git_commit, created_at }) => (
          <li key={id}>
            <Row
              icon={<Tone tone="muted" icon={HistoryIcon} />}
              title={
                <span className={styles.reason}>
                  <strong>{t(`checks.decision.${kind}`, { name: reveal(actor) })}</strong>
                  {reason && <span className={styles.quoted}>{reveal(reason)}</span>}
                </span>
              }
              details={
                <>
                  <TimeAgo time={created_at} />
                  {pull_request !== null && <span>#{pull_request}</span>}
                  {git_commit && <code>{git_commit.slice(0, 7)}</code>}
                </>
              }
            />
          </li>
        ))}
      </List>
      <ShowMore pages={decisions} />
    </>
  );
}

export function ChecksPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const decisions = usePages(api.checks.listDecisions, params);
  return (
    <>
      <DocumentTitle parts={[t('checks.title'), project.name]} />
      <PageHeading title={t('checks.title')}>{t('checks.text')}</PageHeading>
      <RepositoryNotice />
      <Section title={t('checks.settings')}>
        <SettingsForm onSaved={decisions.mutate} />
      </Section>
      <Section title={t('checks.log')}>
        <DecisionLog decisions={decisions} />
      </Section>
    </>
  );
}
