import { Link as PrimerLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type ScanChanges as Changes, isFinal, type Scan } from '../../src/contract/index.ts';
import { download } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import { paths, type ScanParams } from '../navigation/paths.ts';
import { outcomeOf } from '../scans/outcome.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { List } from '../ui/list.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { ExportMenu } from './export-menu.tsx';
import styles from './finding.module.css';
import { SeverityLabel, StateIcon } from './labels.tsx';
import { RuleChangeLabel } from './triage/labels.tsx';

interface Props {
  scan: Scan;
  params: ScanParams;
}

function Group({ kind, changes, scan, params }: Props & { kind: 'new' | 'fixed'; changes: Changes }) {
  const { t } = useTranslation();
  const { count, first } = changes[kind];
  if (count === 0) return null;
  const summary = (
    <>
      <StateIcon state={kind === 'new' ? 'open' : 'fixed'} />
      <strong>{t(`triage.changes.${kind}`, { count })}</strong>
    </>
  );
  return (
    <li>
      <Disclosure summary={summary} startsOpen={kind === 'fixed'}>
        <ul className={styles.changes}>
          {first.map(({ id, scan_id, title, file, line, severity, from_rule_change }) => (
            <li key={id}>
              <PrimerLink as={Link} to={paths.finding({ ...params, scan: scan_id, finding: id })}>
                {reveal(title)}
              </PrimerLink>
              <Place file={file} line={line} />
              <SeverityLabel severity={severity} />
              {kind === 'new' && from_rule_change && <RuleChangeLabel />}
            </li>
          ))}
          {count > first.length && <li>{t('triage.more', { count: count - first.length })}</li>}
          {!scan.change && (
            <li>
              <PrimerLink as={Link} to={`${paths.findings(params)}?state=all&${kind}_in=${scan.id}`}>
                {t('triage.changes.triage')}
              </PrimerLink>
            </li>
          )}
        </ul>
      </Disclosure>
    </li>
  );
}

function EndedScanChanges({ scan, params }: Props) {
  const { t } = useTranslation();
  const query = useCall(api.triage.changes, params);
  const changes = query.data;
  if (!changes)
    return query.error ? <NotLoaded query={query} failure={t('triage.changes.not_loaded')} level="h2" /> : null;

  const isSame = changes.new.count + changes.fixed.count === 0;
  // A scan that fell short can't say that nothing is new.
  if (changes.is_first || (isSame && !['clean', 'flawed'].includes(outcomeOf(scan)))) return null;
  return (
    <Section title={t('triage.changes.title')}>
      {isSame ? (
        <Muted>{t('triage.changes.none')}</Muted>
      ) : (
        <List label={t('triage.changes.title')}>
          <Group kind="new" changes={changes} scan={scan} params={params} />
          <Group kind="fixed" changes={changes} scan={scan} params={params} />
        </List>
      )}
      {changes.from_rule_change > 0 && (
        <Muted>{t('triage.changes.by_rules', { count: changes.from_rule_change })}</Muted>
      )}
    </Section>
  );
}

/** What a scan found new and fixed, beside the scans of the same branch or change before it. */
export function ScanChanges(props: Props) {
  return isFinal(props.scan.status) && <EndedScanChanges {...props} />;
}

export function ScanExportMenu({ params }: Pick<Props, 'params'>) {
  return (
    <ExportMenu
      report={`${paths.scan(params)}/report`}
      save={(format) => download(api.scanFindings.export, params, { format })}
    />
  );
}
