import { StopIcon } from '@primer/octicons-react';
import { Button, Stack } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { api, isFinal, type Scan } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { ChangeName } from '../checks/change-name.tsx';
import { ScanCheck } from '../checks/scan-check.tsx';
import { ScanProof } from '../deployment/scan-proof.tsx';
import { SetupBanner } from '../deployment/setup-banner.tsx';
import { ScanChanges, ScanExportMenu } from '../findings/scan-changes.tsx';
import { useProjectRole } from '../github/project-repository.tsx';
import type { ScanParams } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { DocumentTitle, PageHeading, WithSidebar } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { AgentsSkipped } from './agents-skipped.tsx';
import { Coverage } from './coverage.tsx';
import { outcomeOf } from './outcome.ts';
import { ScanAgents } from './scan-agents.tsx';
import { ScanFacts } from './scan-facts.tsx';
import { ScanFindings } from './scan-findings.tsx';
import { ScanProgress } from './scan-progress.tsx';
import { ScanWarning } from './scan-warning.tsx';
import { StartScanButton } from './start-scan-button.tsx';
import { useScan } from './use-scan.ts';

function CancelButton({ params, onAnswer }: { params: ScanParams; onAnswer: (scan: Scan) => Promise<unknown> }) {
  const { t } = useTranslation();
  const role = useProjectRole();
  const cancel = useAction(
    async () => onAnswer(await send(api.scans.cancel, params)),
    (cause) => showToast('error', t('scan.cancel_failed', { cause })),
  );
  if (!role || role === 'viewer') return null;
  return (
    <Button variant="danger" leadingVisual={StopIcon} inactive={cancel.isRunning} onClick={cancel.click}>
      {cancel.isRunning ? t('scan.cancelling') : t('scan.cancel')}
    </Button>
  );
}

export function ScanPage() {
  const { t } = useTranslation();
  const { project, params: ofProject } = useProject();
  const params = { ...ofProject, scan: useParams().scan ?? '' };
  const query = useScan(params);
  const scan = query.data;
  if (!scan) return <NotLoaded query={query} failure={t('errors.fetch.scan')} />;

  const hasEnded = isFinal(scan.status);
  const action = hasEnded ? (
    <Stack direction="horizontal" gap="condensed" wrap="wrap">
      <ScanExportMenu params={params} />
      {/* A change is scanned again from its check. This button would scan the default branch. */}
      {!scan.change && <StartScanButton again />}
    </Stack>
  ) : (
    <CancelButton params={params} onAnswer={(updated) => query.mutate(updated, { revalidate: false })} />
  );
  return (
    <>
      <DocumentTitle parts={[scan.name, project.name]} />
      <PageHeading title={scan.name} actions={action}>
        {scan.change && <ChangeName change={scan.change} />}
      </PageHeading>
      <p className="visually-hidden" role="status">
        {hasEnded && t(`scan.ended.${outcomeOf(scan)}`)}
      </p>
      <StaleNotice error={query.error} />
      <SetupBanner hasEnded={hasEnded} />
      <WithSidebar key={scan.id} sidebar={<ScanFacts scan={scan} />}>
        {hasEnded ? <ScanWarning scan={scan} /> : <ScanProgress scan={scan} />}
        <AgentsSkipped scan={scan} />
        {scan.change && <ScanCheck scan={scan} params={params} />}
        <ScanChanges scan={scan} params={params} />
        <ScanFindings scan={scan} params={params} />
        {scan.agents && <ScanAgents scan={scan} params={params} />}
        {hasEnded && <ScanProof params={params} />}
        {scan.coverage && <Coverage coverage={scan.coverage} params={params} />}
      </WithSidebar>
    </>
  );
}
