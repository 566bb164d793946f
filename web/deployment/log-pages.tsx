import { ArrowLeftIcon } from '@primer/octicons-react';
import { Button, Link as PrimerLink } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { api, type Deployment } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { Output } from '../ui/output.tsx';
import { DocumentTitle, Fact, Facts, Muted, PageHeading, WithSidebar } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { Dated } from '../ui/time.tsx';
import styles from './deployment.module.css';
import {
  DeploymentFailure,
  DeploymentLabel,
  DeploymentLog,
  LoginResults,
  OutputForEditors,
} from './deployment-parts.tsx';
import { LIVE_MS } from './use-log.ts';

const PAGES = ['logs', 'error', 'script'] as const;
const untilItEnds = (deployment?: Deployment) => (deployment?.finished_at ? 0 : LIVE_MS);

function useDeploymentParams() {
  const { scan = '', deployment = '' } = useParams();
  return { ...useProject().params, scan, deployment };
}

function Frame({ page, children }: { page: (typeof PAGES)[number]; children: (deployment: Deployment) => ReactNode }) {
  const { t } = useTranslation();
  const { project } = useProject();
  const params = useDeploymentParams();
  const query = useCall(api.deployments.get, params, { refreshInterval: untilItEnds });
  const deployment = query.data;
  if (!deployment) return <NotLoaded query={query} failure={t('errors.fetch.deployment')} />;

  const back = (
    <Button as={Link} to={paths.scan(params)} leadingVisual={ArrowLeftIcon}>
      {t('finding.back')}
    </Button>
  );
  const others = PAGES.filter((other) => other !== page && (other !== 'error' || deployment.failure));
  const facts = (
    <Facts>
      <Fact name={t('deployment.title')}>
        <code>{deployment.id}</code> {deployment.folder && <code>{reveal(deployment.folder)}</code>}
      </Fact>
      <Fact name={t('deployment.view.more')}>
        <ul className={styles.deployments}>
          {others.map((other) => (
            <li key={other}>
              <PrimerLink as={Link} to={paths.deployment(params, other)}>
                {t(`deployment.view.${other}`)}
              </PrimerLink>
            </li>
          ))}
          <li>
            <PrimerLink as={Link} to={paths.instructions(params)}>
              {t('deployment.edit')}
            </PrimerLink>
          </li>
        </ul>
      </Fact>
    </Facts>
  );
  return (
    <>
      <DocumentTitle parts={[t(`deployment.page.${page}`), project.name]} />
      <PageHeading title={t(`deployment.page.${page}`)} actions={back}>
        <DeploymentLabel deployment={deployment} />
        <Dated event="created" time={deployment.created_at} />
      </PageHeading>
      <StaleNotice error={query.error} />
      <WithSidebar sidebar={facts}>{children(deployment)}</WithSidebar>
    </>
  );
}

export function DeploymentErrorPage() {
  const { t } = useTranslation();
  return (
    <Frame page="error">
      {(deployment) => (
        <>
          {!deployment.failure && <Muted>{t('deployment.no_failure')}</Muted>}
          <DeploymentFailure deployment={deployment} />
          <OutputForEditors>
            <DeploymentLog deployment={deployment} log="deploymentLog" />
          </OutputForEditors>
        </>
      )}
    </Frame>
  );
}

export function DeploymentLogsPage() {
  return (
    <Frame page="logs">
      {(deployment) => (
        <>
          <LoginResults deployment={deployment} />
          <OutputForEditors>
            <DeploymentLog deployment={deployment} log="runLog" />
            <DeploymentLog deployment={deployment} log="deploymentLog" />
          </OutputForEditors>
        </>
      )}
    </Frame>
  );
}

function Script() {
  const { t } = useTranslation();
  const query = useCall(api.deployments.script, useDeploymentParams());
  if (!query.data) return <NotLoaded query={query} failure={t('errors.fetch.deployment')} level="h2" />;
  return <Output title={t('deployment.steps')} text={query.data.script} />;
}

export function DeploymentScriptPage() {
  return (
    <Frame page="script">
      {() => (
        <OutputForEditors>
          <Script />
        </OutputForEditors>
      )}
    </Frame>
  );
}
