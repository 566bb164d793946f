import { GearIcon, IssueReopenedIcon, ShieldSlashIcon } from '@primer/octicons-react';
import { Banner, Button, IconButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import { Fact, Muted } from '../../ui/page.tsx';
import { DismissedAs, WhoAndWhy } from './labels.tsx';
import { Shortcuts } from './shortcuts.tsx';
import styles from './triage.module.css';
import { canDismiss, canReopen, type Triage } from './use-triage.tsx';

export function TriageButtons({ finding, triage }: { finding: Finding; triage: Triage }) {
  const { t } = useTranslation();
  const handlers = {
    dismiss: () => triage.dismiss([finding]),
    reopen: () => triage.reopen([finding]),
    assign: () => triage.assign([finding]),
  };
  return (
    <>
      {canDismiss(finding) && (
        <Button leadingVisual={ShieldSlashIcon} onClick={handlers.dismiss}>
          {finding.dismissal ? t('triage.dismiss.again') : t('triage.dismiss.action')}
        </Button>
      )}
      {canReopen(finding) && (
        <Button leadingVisual={IssueReopenedIcon} onClick={handlers.reopen}>
          {t('triage.reopen')}
        </Button>
      )}
      <Shortcuts handlers={handlers} />
      {triage.dialog}
    </>
  );
}

export function TriageNotices({ finding: { dismissal, from_rule_change } }: { finding: Finding }) {
  const { t } = useTranslation();
  if (dismissal) {
    return (
      <Banner>
        <Banner.Title>
          <DismissedAs {...dismissal} />
        </Banner.Title>
        <Banner.Description className={styles.event}>
          <WhoAndWhy {...dismissal} />
        </Banner.Description>
      </Banner>
    );
  }
  if (!from_rule_change) return null;
  return <Banner title={t('triage.rule_change.name')} description={t('triage.rule_change.meaning')} />;
}

/** With no `triage`, the user may only read. */
export function TriageFacts({ finding, triage }: { finding: Finding; triage?: Triage }) {
  const { t } = useTranslation();
  const { assignee, code_owners } = finding;
  return (
    <>
      <Fact name={t('triage.filter.assignee')}>
        <div className={styles.assignee}>
          {assignee ? reveal(assignee.name) : <Muted>{t('triage.filter.nobody')}</Muted>}
          {triage && (
            <IconButton
              icon={GearIcon}
              size="small"
              variant="invisible"
              aria-label={t('triage.assign.action')}
              onClick={() => triage.assign([finding])}
            />
          )}
        </div>
      </Fact>
      {code_owners.length > 0 && (
        <Fact name={t('triage.code_owners')}>
          <div className={styles.owners}>
            {code_owners.map((owner) => (
              <code key={owner} translate="no">
                {reveal(owner)}
              </code>
            ))}
          </div>
        </Fact>
      )}
    </>
  );
}
