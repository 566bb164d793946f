import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, isFinal, type Scan } from '../../src/contract/index.ts';
import { usePages } from '../api/queries.ts';
import { FindingPanel } from '../findings/finding-panel.tsx';
import { SeverityCounts } from '../findings/labels.tsx';
import { paths, type ScanParams } from '../navigation/paths.ts';
import { Blank } from '../ui/blank.tsx';
import { EmptyList, List, ShowMore } from '../ui/list.tsx';
import { Section } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { cleanTitle } from './clean-title.ts';
import { findingCount, outcomeOf } from './outcome.ts';
import styles from './scan.module.css';
import { OutcomeIcon } from './scan-status.tsx';
import { useCatchUp } from './use-catch-up.ts';

function NoFindings({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  const outcome = outcomeOf(scan);
  if (outcome === 'flawed') return null;
  if (outcome !== 'clean') return <EmptyList>{t(`scan.empty.${outcome}`)}</EmptyList>;
  const leftOut = scan.coverage?.skipped_counts.length ?? 0;
  return (
    <Blank level="h3" visual={<OutcomeIcon scan={scan} size={32} />} title={cleanTitle(scan)}>
      {t('scan.empty.clean.text', { count: scan.coverage?.files_read ?? 0 })}{' '}
      {scan.change && `${t('check.base_not_listed')} `}
      {leftOut > 0 && t('scan.empty.clean.left_out')}
    </Blank>
  );
}

function FindingPanels({ scan, params }: { scan: Scan; params: ScanParams }) {
  const { t } = useTranslation();
  const [openId, setOpenId] = useState<string>();
  const findings = usePages(api.findings.listOfScan, params, { isLive: () => !isFinal(scan.status) });
  useCatchUp(scan, findings.mutate);

  if (!findings.data || (findings.data.length === 0 && findingCount(scan) > 0)) {
    return <NotLoaded query={findings} failure={t('errors.fetch.findings')} level="h3" />;
  }
  if (findings.data.length === 0) return <NoFindings scan={scan} />;
  return (
    <>
      {isFinal(scan.status) && <StaleNotice error={findings.error} />}
      <List label={t('findings.title')}>
        {findings.data.map((finding) => (
          <FindingPanel
            key={finding.id}
            finding={finding}
            to={paths.finding({ ...params, finding: finding.id })}
            isNew={finding.is_new && scan.number > 1 && !scan.change}
            isOpen={finding.id === openId}
            onToggle={() => setOpenId(finding.id === openId ? undefined : finding.id)}
          />
        ))}
      </List>
      <ShowMore pages={findings} />
    </>
  );
}

export function ScanFindings({ scan, params }: { scan: Scan; params: ScanParams }) {
  const { t } = useTranslation();
  const counts = (
    <p className={styles.counts}>
      <SeverityCounts counts={scan.finding_counts} />
    </p>
  );
  return (
    <Section title={scan.change ? t('check.new_findings') : t('findings.title')} actions={counts}>
      <FindingPanels scan={scan} params={params} />
    </Section>
  );
}
