import { DownloadIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type LedgerEntry } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { download } from '../api/client.ts';
import { usePages } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { BusyButton } from '../ui/fields.tsx';
import { EmptyList, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded, Refusal, StaleNotice } from '../ui/states.tsx';
import styles from './billing.module.css';
import { type Column, Table } from './table.tsx';

const usd = (units: string) => formatUsd(units, 'exact');
const isGain = ({ amount }: LedgerEntry) => BigInt(amount) > 0n;

function Description({ org, entry }: { org: string; entry: LedgerEntry }) {
  const { t } = useTranslation();
  const { kind, scan, scan_cost } = entry;
  const isUndone = (kind === 'refund' || kind === 'dispute') && isGain(entry);
  const what = isUndone ? t(`usage.undone.${kind}`) : t(`usage.kinds.${kind}`, { cost: usd(scan_cost ?? '0') });
  if (!scan) return what;
  const name = t('usage.scan', { project: reveal(scan.project_name), number: scan.number });
  return (
    <>
      <div className={styles.name}>
        {scan.deleted ? (
          t('usage.deleted', { name })
        ) : (
          <Link to={paths.scan({ org, project: scan.project_id, scan: scan.id })}>{name}</Link>
        )}
      </div>
      <div className={styles.note}>{what}</div>
    </>
  );
}

function Change({ entry }: { entry: LedgerEntry }) {
  return isGain(entry) ? <span className={styles.gain}>+{usd(entry.amount)}</span> : usd(entry.amount);
}

function Entries({ org }: { org: string }) {
  const { t, i18n } = useTranslation();
  const pages = usePages(api.billing.usage, { org }, { query: { limit: 50 } });
  if (!pages.data) return <NotLoaded query={pages} failure={t('usage.not_loaded')} level="h2" />;
  if (pages.data.length === 0) return <EmptyList>{t('usage.none')}</EmptyList>;

  const time = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  const describe = (entry: LedgerEntry) => (
    <>
      <div className={styles.note}>{time.format(new Date(entry.created_at))}</div>
      <Description org={org} entry={entry} />
    </>
  );
  const columns: Column<LedgerEntry>[] = [
    { name: t('usage.entry'), cell: describe },
    { name: t('billing.amount'), cell: (entry) => <Change entry={entry} />, isNumber: true },
    { name: t('billing.figures.balance'), cell: ({ balance }) => usd(balance), isNumber: true },
  ];
  return (
    <>
      <StaleNotice error={pages.error} />
      <Table label={t('usage.title')} columns={columns} items={pages.data} />
      <ShowMore pages={pages} />
    </>
  );
}

export function UsagePage() {
  const { t } = useTranslation();
  const { id: org, name, permissions } = useOrganisation();
  const save = useAction(() => download(api.billing.exportUsage, { org }));
  const isOwner = permissions.role === 'owner';
  const exportButton = (
    <BusyButton leadingVisual={DownloadIcon} isBusy={save.isRunning} onClick={save.click}>
      {t('usage.export')}
    </BusyButton>
  );
  return (
    <>
      <DocumentTitle parts={[t('usage.title'), name]} />
      <PageHeading title={t('usage.title')} actions={isOwner && exportButton}>
        {t('usage.intro')}
      </PageHeading>
      <Refusal title={t('usage.export_failed')} cause={save.failure} />
      {isOwner ? <Entries org={org} /> : <EmptyList>{t('billing.owners_only')}</EmptyList>}
    </>
  );
}
