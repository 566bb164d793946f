import { CheckIcon, XIcon } from '@primer/octicons-react';
import { Banner, Label, type LabelColorOptions } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Deployment, pathOf } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { useProjectRole } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { Output } from '../ui/output.tsx';
import { Muted } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './deployment.module.css';
import { useLog } from './use-log.ts';

const colours: Record<Deployment['status'], LabelColorOptions> = {
  creating: 'accent',
  deploying: 'accent',
  ready: 'success',
  failed: 'danger',
  terminated: 'attention',
};

interface Props {
  deployment: Deployment;
}

export function DeploymentLabel({ deployment: { status } }: Props) {
  const { t } = useTranslation();
  return <Label variant={colours[status]}>{t(`deployment.status.${status}`)}</Label>;
}

export function DeploymentFailure({ deployment: { failure } }: Props) {
  const { t } = useTranslation();
  if (!failure) return null;
  const description = (
    <span className={styles.text}>
      {reveal(failure.message)}
      {failure.likely_cause && (
        <>
          <br />
          <strong>{t('deployment.likely_cause')}</strong> {reveal(failure.likely_cause)}
        </>
      )}
    </span>
  );
  return (
    <>
      <Banner variant="critical" title={t(`deployment.failed_at.${failure.step}`)} description={description} />
      {failure.last_lines.length > 0 && (
        <Output follows title={t('deployment.last_lines')} text={failure.last_lines.join('\n')} />
      )}
    </>
  );
}

export function LoginResults({ deployment: { logins } }: Props) {
  const { t } = useTranslation();
  if (logins.length === 0) return null;
  return (
    <ul className={styles.logins} aria-label={t('deployment.login.title')}>
      {logins.map(({ name, failure }) => (
        <li key={name}>
          <Tone tone={failure ? 'danger' : 'success'} icon={failure ? XIcon : CheckIcon} />{' '}
          {failure ? t('deployment.login.failed', { name }) : t('deployment.login.worked', { name })}{' '}
          {failure && reveal(failure)}
        </li>
      ))}
    </ul>
  );
}

export function DeploymentLog({ deployment, log }: Props & { log: 'deploymentLog' | 'runLog' }) {
  const { t } = useTranslation();
  const params = { ...useProject().params, deployment: deployment.id };
  const { scan_id: scan, finished_at } = deployment;
  const address = scan ? pathOf(api.deployments[log], { ...params, scan }) : pathOf(api.testDeployments[log], params);
  const query = useLog(address, finished_at === null);
  if (query.data === undefined) return <NotLoaded query={query} failure={t('errors.fetch.log')} level="h3" />;
  const empty = finished_at ? t('deployment.log.empty') : t('deployment.log.waiting');
  return <Output follows title={t(`deployment.log.${log}`)} text={query.data} empty={empty} />;
}

export function OutputForEditors({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const role = useProjectRole();
  if (!role) return null;
  return role === 'viewer' ? <Muted>{t('teams.closed.logs')}</Muted> : children;
}
