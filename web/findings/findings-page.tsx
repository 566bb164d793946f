import { ShieldIcon } from '@primer/octicons-react';
import { Banner, Button, SegmentedControl } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router-dom';
import { api, type FindingState, isFinal, type Scan } from '../../src/contract/index.ts';
import { usePages } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { outcomeOf } from '../scans/outcome.ts';
import { StartScanButton } from '../scans/start-scan-button.tsx';
import { useCatchUp } from '../scans/use-catch-up.ts';
import { Blank } from '../ui/blank.tsx';
import { EmptyList, LinkRow, List, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { Dated } from '../ui/time.tsx';
import { SeverityLabel, StateIcon, StateLabel, Whereabouts } from './labels.tsx';
import { ProofLabels } from './proof.tsx';

const FILTERS = ['open', 'reopened', 'fixed', 'dismissed'] as const;

function StateFilter({ state, onChange }: { state?: FindingState; onChange: (state?: FindingState) => void }) {
  const { t } = useTranslation();
  const choices = [undefined, ...FILTERS];
  return (
    <SegmentedControl
      variant={{ narrow: 'dropdown' }}
      aria-label={t('findings.filter.label')}
      onChange={(index) => onChange(choices[index])}
    >
      {choices.map((choice) => (
        <SegmentedControl.Button key={choice ?? 'all'} selected={choice === state}>
          {t(`findings.filter.${choice ?? 'all'}`)}
        </SegmentedControl.Button>
      ))}
    </SegmentedControl>
  );
}

/** The list is only as good as the last scan, so it says when that one fell short. */
function LastScanNotice({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const outcome = outcomeOf(scan);
  if (outcome === 'clean' || outcome === 'flawed') return null;
  return (
    <Banner
      variant={outcome === 'in_progress' ? 'info' : 'warning'}
      title={t(`findings.last_scan.${outcome}`)}
      description={t('findings.last_scan.text')}
      primaryAction={
        <Button as={Link} to={paths.scan({ ...params, scan: scan.id })}>
          {t('findings.last_scan.open')}
        </Button>
      }
    />
  );
}

function FindingList({ lastScan, state, isStale }: { lastScan: Scan; state?: FindingState; isStale: boolean }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const findings = usePages(api.findings.listOfProject, params, { query: { state } });
  useCatchUp(lastScan, findings.mutate);
  if (!findings.data) return <NotLoaded query={findings} failure={t('errors.fetch.findings')} level="h2" />;
  if (findings.data.length === 0) {
    if (state) return <EmptyList>{t('findings.none_in_state')}</EmptyList>;
    return (
      <EmptyList>{outcomeOf(lastScan) === 'clean' ? t('findings.none_clean') : t('findings.none_recorded')}</EmptyList>
    );
  }
  return (
    <>
      {!isStale && <StaleNotice error={findings.error} />}
      <List label={t('findings.title')}>
        {findings.data.map((finding) => (
          <LinkRow
            key={finding.id}
            to={paths.finding({ ...params, scan: finding.scan_id, finding: finding.id })}
            icon={<StateIcon state={finding.state} />}
            title={finding.title}
            details={
              <>
                <Whereabouts finding={finding} />
                <Dated event="first_found" time={finding.created_at} />
              </>
            }
            trailing={
              <>
                <ProofLabels finding={finding} />
                <SeverityLabel severity={finding.severity} />
                <StateLabel state={finding.state} />
              </>
            }
          />
        ))}
      </List>
      <ShowMore pages={findings} />
    </>
  );
}

export function FindingsPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const [search, setSearch] = useSearchParams();
  const state = FILTERS.find((filter) => filter === search.get('state'));
  const scans = usePages(api.scans.list, params, {
    query: { limit: 1, of: 'branch' },
    isLive: (items) => items.some(({ status }) => !isFinal(status)),
  });
  const lastScan = scans.data?.[0];
  const filter = <StateFilter state={state} onChange={(chosen) => setSearch(chosen ? { state: chosen } : {})} />;
  return (
    <>
      <DocumentTitle parts={[t('findings.title'), project.name]} />
      <PageHeading title={t('findings.title')} actions={lastScan && filter}>
        {t('findings.text')}
      </PageHeading>
      {!scans.data && <NotLoaded query={scans} failure={t('errors.fetch.scans')} level="h2" />}
      {scans.data?.length === 0 && (
        <Blank level="h2" visual={<ShieldIcon size={32} />} title={t('scans.none')} actions={<StartScanButton />}>
          {t('scans.none_text')}
        </Blank>
      )}
      {lastScan && <StaleNotice error={scans.error} />}
      {lastScan && <LastScanNotice scan={lastScan} />}
      {lastScan && <FindingList lastScan={lastScan} state={state} isStale={Boolean(scans.error)} />}
    </>
  );
}
