import { Banner } from '@primer/react';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { api, type Deployment, type Detection, pathOf } from '../../src/contract/index.ts';
import { request } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { useProject } from '../projects/project-layout.tsx';
import { StartScanButton } from '../scans/start-scan-button.tsx';
import { DocumentTitle, Fact, Facts, Muted, PageHeading, WithSidebar } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { Credentials } from './credentials.tsx';
import styles from './deployment.module.css';
import { InstructionsForm } from './instructions-form.tsx';
import { ProjectSwitch } from './project-switch.tsx';
import { TestResult } from './test-result.tsx';
import { LIVE_MS } from './use-log.ts';
import { useProjectRefresh } from './use-project-refresh.ts';

const loadTests = async (address: string) => (await request<Deployment[]>(api.testDeployments.list, address)).data;

/** SWR's own timer doesn't start again once it has stopped, and here work begins while the page is open. */
function usePolling(isOn: boolean, reload: () => Promise<unknown>): void {
  useEffect(() => {
    if (!isOn) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async () => {
      await reload();
      if (timer) timer = setTimeout(poll, LIVE_MS);
    };
    timer = setTimeout(poll, LIVE_MS);
    return () => {
      clearTimeout(timer);
      timer = undefined;
    };
  }, [isOn, reload]);
}

function DetectionNotice({ detection }: { detection: Detection }) {
  const { t } = useTranslation();
  const { project } = useProject();
  const problems = [...new Set([...(detection.failure ? [detection.failure] : []), ...detection.problems])];
  if (detection.pending) return <Banner variant="info" title={t('deployment.reading')} />;
  if (project.deployment_instructions) return null;
  const state = project.status === 'ready' ? 'detected' : 'awaiting';
  return (
    <Banner
      variant={state === 'detected' ? 'info' : 'warning'}
      className={styles.text}
      title={t(`deployment.notice.${state}.title`)}
      description={t(`deployment.notice.${state}.text`)}
    >
      {problems.length > 0 && (
        <ul className={styles.problems}>
          {problems.map((problem) => (
            <li key={problem}>{reveal(problem)}</li>
          ))}
        </ul>
      )}
    </Banner>
  );
}

function DeploymentFacts() {
  const { t } = useTranslation();
  const { project } = useProject();
  return (
    <Facts>
      <Fact name={t('scan.facts.status')}>{t(`project.status.${project.status}`)}</Fact>
      <Fact name={t('deployment.facts.scans')}>
        <ProjectSwitch name="deploy_in_scans" />
      </Fact>
      <Fact name={t('deployment.facts.automatic')}>
        <Muted>
          {project.has_deployed ? t('deployment.facts.has_deployed') : t('deployment.facts.never_deployed')}
        </Muted>
      </Fact>
      <Fact name={t('deployment.facts.sandbox')}>
        <Muted>{t('deployment.facts.sandbox_text')}</Muted>
      </Fact>
    </Facts>
  );
}

export function DeploymentPage() {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const detection = useCall(api.detection.get, params);
  const tests = useSWR(pathOf(api.testDeployments.list, params, { limit: 1 }), loadTests);
  const lastTest = tests.data?.[0];
  usePolling(detection.data?.pending === true, detection.mutate);
  usePolling(lastTest?.finished_at === null, tests.mutate);
  const testPlace = useRef<HTMLDivElement>(null);
  useProjectRefresh(detection.data?.pending === false && lastTest?.finished_at !== null);
  if (!detection.data) return <NotLoaded query={detection} failure={t('errors.fetch.instructions')} />;

  async function showTest(): Promise<void> {
    await tests.mutate();
    requestAnimationFrame(() => testPlace.current?.scrollIntoView());
  }
  return (
    <>
      <DocumentTitle parts={[t('deployment.title'), project.name]} />
      <PageHeading title={t('deployment.title')} actions={<StartScanButton />}>
        {t('deployment.text')}
      </PageHeading>
      <WithSidebar sidebar={<DeploymentFacts />}>
        <DetectionNotice detection={detection.data} />
        <InstructionsForm
          key={project.id}
          detection={detection.data}
          onDetected={(fresh) => detection.mutate(fresh, { revalidate: false })}
          onTestStarted={showTest}
        />
        <StaleNotice error={tests.error} />
        {lastTest && (
          <div ref={testPlace} className={styles.test}>
            <TestResult key={lastTest.id} deployment={lastTest} onChange={tests.mutate} />
          </div>
        )}
        <Credentials />
      </WithSidebar>
    </>
  );
}
