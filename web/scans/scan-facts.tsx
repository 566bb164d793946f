import { BranchName } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { ScanDeployments } from '../deployment/scan-deployments.tsx';
import { formatDuration } from '../i18n/format.ts';
import { Fact, Facts } from '../ui/page.tsx';
import { StatusLabel } from './scan-status.tsx';

export function ScanFacts({ scan }: { scan: Scan }) {
  const { t, i18n } = useTranslation();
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
      {scan.git_branch && (
        <Fact name={t('scan.facts.branch')}>
          <BranchName as="span">{scan.git_branch}</BranchName>
        </Fact>
      )}
      {scan.git_commit && (
        <Fact name={t('scan.facts.commit')}>
          <code title={scan.git_commit}>{scan.git_commit.slice(0, 7)}</code>
        </Fact>
      )}
      <ScanDeployments scan={scan} />
    </Facts>
  );
}
