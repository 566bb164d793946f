import { BranchName } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { ScanDeployments } from '../deployment/scan-deployments.tsx';
import { formatDuration } from '../i18n/format.ts';
import { useProject } from '../projects/project-layout.tsx';
import { Fact, Facts } from '../ui/page.tsx';
import { StatusLabel } from './scan-status.tsx';

function Spending({ model, reserved, spent, returned }: NonNullable<Scan['agents']>) {
  const { t } = useTranslation();
  return (
    <>
      <Fact name={t('scan.facts.model')}>{model}</Fact>
      <Fact name={t('scan.facts.reserved')}>{formatUsd(reserved, 'exact')}</Fact>
      <Fact name={t('scan.facts.spent')}>{formatUsd(spent, 'exact')}</Fact>
      {returned !== null && <Fact name={t('scan.facts.returned')}>{formatUsd(returned, 'exact')}</Fact>}
    </>
  );
}

export function ScanFacts({ scan }: { scan: Scan }) {
  const { t, i18n } = useTranslation();
  const { project } = useProject();
  const { started_at: start, finished_at: end } = scan;
  return (
    <Facts>
      <Fact name={t('scan.facts.status')}>
        <StatusLabel scan={scan} />
      </Fact>
      {scan.fail_reason && <Fact name={t('scan.facts.reason')}>{t(`scan.fail_reason.${scan.fail_reason}`)}</Fact>}
      <Fact name={t('scan.facts.created')}>
        <time dateTime={scan.created_at}>
          {new Date(scan.created_at).toLocaleString(i18n.language, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </Fact>
      {start && end && (
        <Fact name={t('scan.facts.duration')}>
          {formatDuration(Date.parse(end) - Date.parse(start), i18n.language)}
        </Fact>
      )}
      {project.code_provider === 'github' && scan.git_branch && (
        <Fact name={t('scan.facts.branch')}>
          <BranchName as="span">{scan.git_branch}</BranchName>
        </Fact>
      )}
      {scan.git_commit && (
        <Fact name={t('scan.facts.commit')}>
          <code title={scan.git_commit}>{scan.git_commit.slice(0, 7)}</code>
        </Fact>
      )}
      {scan.agents && <Spending {...scan.agents} />}
      <ScanDeployments scan={scan} />
    </Facts>
  );
}
