import { PersonIcon } from '@primer/octicons-react';
import { Checkbox, Label } from '@primer/react';
import { memo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Finding } from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import { paths } from '../../navigation/paths.ts';
import { Row } from '../../ui/list.tsx';
import { Dated } from '../../ui/time.tsx';
import { SeverityLabel, StateIcon, StateLabel, Whereabouts } from '../labels.tsx';
import { ProofLabels } from '../proof.tsx';
import { DismissedAs, RuleChangeLabel, WhoAndWhy } from '../triage/labels.tsx';
import styles from './list.module.css';

interface Props {
  org: string;
  finding: Finding;
  showsProject: boolean;
  /** Undefined if the user may only read its project. */
  isSelected?: boolean;
  onToggle: (id: string) => void;
}

export const FindingRow = memo(({ org, finding, showsProject, isSelected, onToggle }: Props) => {
  const { t } = useTranslation();
  const { id, title, file, line, state, project, assignee, dismissal } = finding;
  const lead = (
    <span className={styles.lead}>
      {isSelected !== undefined && (
        <Checkbox
          aria-label={t('triage.select', { name: `${title}, ${reveal(file)}:${line}` })}
          checked={isSelected}
          onChange={() => onToggle(id)}
        />
      )}
      <StateIcon state={state} />
    </span>
  );
  const to = paths.finding({ org, project: project.id, scan: finding.scan_id, finding: id });
  const details = (
    <>
      {showsProject && <strong>{reveal(project.name)}</strong>}
      <Whereabouts finding={finding} />
      <Dated event="first_found" time={finding.created_at} />
      {assignee && (
        <span>
          <PersonIcon size={12} aria-label={t('triage.filter.assignee')} /> {reveal(assignee.name)}
        </span>
      )}
      {dismissal && (
        <span className={styles.why}>
          <WhoAndWhy {...dismissal} />
        </span>
      )}
    </>
  );
  const labels = (
    <>
      {finding.from_rule_change && <RuleChangeLabel />}
      <ProofLabels finding={finding} />
      {dismissal && (
        <Label>
          <DismissedAs {...dismissal} />
        </Label>
      )}
      {(state === 'fixed' || state === 'reopened') && <StateLabel state={state} />}
      <SeverityLabel severity={finding.severity} />
    </>
  );
  return (
    <li className={styles.row} data-selected={isSelected} data-finding={id}>
      <Row
        icon={lead}
        title={
          <Link className={styles.title} to={to}>
            {reveal(title)}
          </Link>
        }
        details={details}
        trailing={labels}
      />
    </li>
  );
});
