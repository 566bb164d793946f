import { Link as PrimerLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, isFinal, type Scan } from '../../src/contract/index.ts';
import { POLL_MS, useCall } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { useCatchUp } from '../scans/use-catch-up.ts';
import { Fact } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import styles from './deployment.module.css';
import { DeploymentLabel } from './deployment-parts.tsx';

/** One of a scan's facts. It shows nothing for a scan that didn't deploy. */
export function ScanDeployments({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  const params = { ...useProject().params, scan: scan.id };
  const query = useCall(api.scans.deployments, params, { refreshInterval: isFinal(scan.status) ? 0 : POLL_MS });
  useCatchUp(scan, query.mutate);
  if (query.data ? query.data.length === 0 : !query.error) return null;
  return (
    <Fact name={t('deployment.list')}>
      {!query.data && <NotLoaded query={query} failure={t('errors.fetch.deployments')} level="h3" />}
      <ul className={styles.deployments}>
        {query.data?.map((deployment) => {
          const page = deployment.status === 'failed' ? 'error' : 'logs';
          const isPreparing = deployment.status === 'creating' || deployment.status === 'deploying';
          return (
            <li key={deployment.id}>
              <code>{deployment.id}</code>
              {deployment.folder && <code>{reveal(deployment.folder)}</code>}
              <DeploymentLabel deployment={deployment} />
              <PrimerLink as={Link} to={paths.deployment({ ...params, deployment: deployment.id }, page)}>
                {isPreparing ? t('deployment.view.live') : t(`deployment.view.${page}`)}
              </PrimerLink>
            </li>
          );
        })}
      </ul>
    </Fact>
  );
}
