import { IssueReopenedIcon, PersonIcon, ShieldSlashIcon } from '@primer/octicons-react';
import { Button, Checkbox } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { FindingSummary } from '../../../src/contract/index.ts';
import { canDismiss, canReopen, type Triage } from '../triage/use-triage.tsx';
import type { Filters } from '../use-filters.ts';
import styles from './list.module.css';
import type { Selection } from './use-selection.ts';

function States({ filters, states }: { filters: Filters; states: FindingSummary['states'] }) {
  const { t, i18n } = useTranslation();
  const { open, reopened, fixed, dismissed } = states;
  const shown = filters.query.state === 'unresolved' ? 'open' : (filters.query.state ?? 'all');
  const tabs = [
    ['open', open + reopened],
    ['reopened', reopened],
    ['fixed', fixed],
    ['dismissed', dismissed],
    ['all', open + reopened + fixed + dismissed],
  ] as const;
  return (
    <div className={styles.states} role="toolbar" aria-label={t('findings.filter.label')}>
      {tabs.map(([state, count]) => (
        <Button
          key={state}
          className={styles.state}
          size="small"
          variant="invisible"
          aria-pressed={state === shown}
          count={count.toLocaleString(i18n.language)}
          onClick={() => filters.change({ state: state === 'open' ? undefined : state, dismissal: undefined })}
        >
          {t(`findings.filter.${state}`)}
        </Button>
      ))}
    </div>
  );
}

function BulkActions({ selection: { chosen }, triage }: { selection: Selection; triage: Triage }) {
  const { t } = useTranslation();
  return (
    <div className={styles.menus}>
      <strong role="status">{t('triage.selected', { count: chosen.length })}</strong>
      {chosen.some(canDismiss) && (
        <Button size="small" leadingVisual={ShieldSlashIcon} onClick={() => triage.dismiss(chosen)}>
          {t('triage.dismiss.action')}
        </Button>
      )}
      {chosen.some(canReopen) && (
        <Button size="small" leadingVisual={IssueReopenedIcon} onClick={() => triage.reopen(chosen)}>
          {t('triage.reopen')}
        </Button>
      )}
      <Button size="small" leadingVisual={PersonIcon} onClick={() => triage.assign(chosen)}>
        {t('triage.assign.action')}
      </Button>
    </div>
  );
}

interface Props {
  filters: Filters;
  states: FindingSummary['states'];
  selection: Selection;
  triage: Triage;
}

export function Toolbar({ filters, states, selection, triage }: Props) {
  const { t } = useTranslation();
  const { chosen, choosable } = selection;
  return (
    <div className={styles.toolbar}>
      {choosable.length > 0 && (
        <Checkbox
          aria-label={t('triage.keys.does.select_all')}
          checked={chosen.length === choosable.length}
          indeterminate={chosen.length > 0 && chosen.length < choosable.length}
          onChange={selection.toggleAll}
        />
      )}
      {chosen.length > 0 ? (
        <BulkActions selection={selection} triage={triage} />
      ) : (
        <States filters={filters} states={states} />
      )}
    </div>
  );
}
