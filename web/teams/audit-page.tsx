import { CpuIcon, KeyIcon, PersonIcon } from '@primer/octicons-react';
import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { type AuditEntry, api } from '../../src/contract/index.ts';
import { usePages } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { EmptyList, List, Row, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { Tone } from '../ui/tone.tsx';
import { AuditFilters, filterNames } from './audit-filters.tsx';

function EntryRow({ entry }: { entry: AuditEntry }) {
  const { t } = useTranslation();
  const { action, actor, token_name, project, target, details, created_at } = entry;
  const person = actor === null ? CpuIcon : PersonIcon;
  const title = (
    <>
      <strong>{reveal(actor ?? t('common.product'))}</strong>{' '}
      <Label variant="accent" translate="no">
        {action}
      </Label>{' '}
      {target && reveal(target)}
    </>
  );
  const facts = (
    <>
      <TimeAgo time={created_at} />
      {project?.name && <span>{t('teams.audit.in_project', { name: reveal(project.name) })}</span>}
      {token_name && <span>{t('teams.audit.with_token', { name: reveal(token_name) })}</span>}
      {Object.entries(details)
        .sort()
        .map(([name, value]) => (
          <code key={name}>{reveal(`${name}: ${value}`)}</code>
        ))}
    </>
  );
  return (
    <li>
      <Row icon={<Tone tone="muted" icon={token_name ? KeyIcon : person} />} title={title} details={facts} />
    </li>
  );
}

export function AuditPage() {
  const { t } = useTranslation();
  const { id: org, name } = useOrganisation();
  const [search] = useSearchParams();
  const filters = Object.fromEntries(filterNames.map((filter) => [filter, search.get(filter) || undefined]));
  const entries = usePages(api.auditLog.list, { org }, { query: { ...filters, limit: 50 } });
  return (
    <>
      <DocumentTitle parts={[t('teams.audit.title'), name]} />
      <PageHeading title={t('teams.audit.title')}>{t('teams.audit.text')}</PageHeading>
      <AuditFilters />
      {!entries.data && <NotLoaded query={entries} failure={t('teams.audit.failed')} level="h2" />}
      {entries.data?.length === 0 && (
        <EmptyList>
          {Object.values(filters).some(Boolean) ? t('teams.audit.no_match') : t('teams.audit.none')}
        </EmptyList>
      )}
      {entries.data?.[0] && (
        <List label={t('teams.audit.title')}>
          {entries.data.map((entry) => (
            <EntryRow key={entry.id} entry={entry} />
          ))}
        </List>
      )}
      <ShowMore pages={entries} />
    </>
  );
}
