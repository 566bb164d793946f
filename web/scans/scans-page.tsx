import { CodescanIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { api, isFinal, type Scan } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { usePages } from '../api/queries.ts';
import { ChangeName } from '../checks/change-name.tsx';
import { reveal } from '../code/reveal.ts';
import { SeverityCounts } from '../findings/labels.tsx';
import { RepositoryNotice } from '../github/project-repository.tsx';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { ProjectSource } from '../projects/project-source.tsx';
import { Blank } from '../ui/blank.tsx';
import { LinkRow, List, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { Dated } from '../ui/time.tsx';
import { cleanTitle } from './clean-title.ts';
import { outcomeOf } from './outcome.ts';
import { OutcomeIcon, StatusLabel } from './scan-status.tsx';
import { StartScanButton } from './start-scan-button.tsx';

function ScanRow({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const details = (
    <>
      {scan.change && <ChangeName change={scan.change} />}
      {(scan.kind === 'push' || scan.kind === 'scheduled') && <span>{t(`scans.kind.${scan.kind}`)}</span>}
      <Dated event="created" time={scan.created_at} />
      {scan.git_commit && <code>{scan.git_commit.slice(0, 7)}</code>}
      {scan.agents && <span>{t('scans.spent', { amount: formatUsd(scan.agents.spent, 'exact') })}</span>}
      {scan.fail_reason && <span>{t(`scan.fail_reason.${scan.fail_reason}`)}</span>}
      {outcomeOf(scan) === 'clean' && <span>{cleanTitle(scan)}</span>}
      <SeverityCounts counts={scan.finding_counts} />
    </>
  );
  return (
    <LinkRow
      to={paths.scan({ ...params, scan: scan.id })}
      icon={<OutcomeIcon scan={scan} />}
      title={scan.name}
      details={details}
      trailing={<StatusLabel scan={scan} />}
    />
  );
}

function ScanList() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  // GitHub's events start scans while the page is open.
  const isLive = (items: Scan[]) => project.code_provider === 'github' || items.some(({ status }) => !isFinal(status));
  const scans = usePages(api.scans.list, params, { isLive });
  if (!scans.data) return <NotLoaded query={scans} failure={t('errors.fetch.scans')} level="h2" />;
  if (scans.data.length === 0) {
    return (
      <Blank level="h2" visual={<CodescanIcon size={32} />} title={t('scans.none')}>
        {t('scans.none_text')}
      </Blank>
    );
  }
  return (
    <>
      <StaleNotice error={scans.error} />
      <List label={t('scans.title')}>
        {scans.data.map((scan) => (
          <ScanRow key={scan.id} scan={scan} />
        ))}
      </List>
      <ShowMore pages={scans} />
    </>
  );
}

export function ScansPage() {
  const { t } = useTranslation();
  const { project } = useProject();
  return (
    <>
      <DocumentTitle parts={[t('scans.title'), project.name]} />
      <PageHeading title={reveal(project.name)} actions={<StartScanButton />}>
        <ProjectSource project={project} />
      </PageHeading>
      <RepositoryNotice />
      <ScanList />
    </>
  );
}
