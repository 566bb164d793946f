import { ArrowRightIcon, ChevronDownIcon, ChevronRightIcon, CopyIcon, LinkExternalIcon } from '@primer/octicons-react';
import { Button, IconButton, Label } from '@primer/react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { Finding } from '../../src/contract/index.ts';
import { languageOf } from '../code/highlight.ts';
import { Markdown } from '../code/markdown.tsx';
import { reveal } from '../code/reveal.ts';
import { Row } from '../ui/list.tsx';
import { Tone } from '../ui/tone.tsx';
import { copyFinding } from './copy-finding.ts';
import styles from './finding.module.css';
import { SeverityLabel, StateLabel, Whereabouts } from './labels.tsx';
import { ProofLabels } from './proof.tsx';
import { RuleChangeLabel } from './triage/labels.tsx';

interface Props {
  finding: Finding;
  /** The finding's own page. */
  to: string;
  isNew: boolean;
  isOpen: boolean;
  onToggle: () => void;
}

export function FindingPanel({ finding, to, isNew, isOpen, onToggle }: Props) {
  const { t } = useTranslation();
  const placeId = useId();
  const title = (
    <h3 className={styles.panelTitle}>
      <button
        type="button"
        className="plain-button"
        aria-expanded={isOpen}
        aria-describedby={placeId}
        onClick={onToggle}
      >
        {reveal(finding.title)}
      </button>
    </h3>
  );
  const trailing = (
    <>
      {isNew && <Label variant="accent">{t('finding.new')}</Label>}
      {isNew && finding.from_rule_change && <RuleChangeLabel />}
      {finding.state !== 'open' && <StateLabel state={finding.state} />}
      <ProofLabels finding={finding} />
      <SeverityLabel severity={finding.severity} />
      <span className={styles.panelButtons}>
        <IconButton
          icon={CopyIcon}
          variant="invisible"
          aria-label={t('finding.copy')}
          onClick={() => copyFinding(finding)}
        />
        <IconButton
          as="a"
          href={to}
          target="_blank"
          icon={LinkExternalIcon}
          variant="invisible"
          aria-label={t('finding.new_tab')}
        />
      </span>
    </>
  );
  const details = (
    <span id={placeId} className={styles.whereabouts}>
      <Whereabouts finding={finding} />
    </span>
  );
  return (
    <li>
      <div className={styles.panelHeader} data-open={isOpen}>
        <Row
          icon={<Tone tone="muted" icon={isOpen ? ChevronDownIcon : ChevronRightIcon} />}
          title={title}
          details={details}
          trailing={trailing}
        />
      </div>
      {isOpen && (
        <div className={styles.panelBody}>
          <Button as={Link} to={to} size="small" trailingVisual={ArrowRightIcon}>
            {t('finding.open')}
          </Button>
          <Markdown text={finding.body} under="h3" language={languageOf(finding.file)} />
        </div>
      )}
    </li>
  );
}
