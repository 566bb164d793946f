import { Label, Link } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api, type Invoice } from '../../src/contract/index.ts';
import { formatCents } from '../../src/contract/money.ts';
import { messageOf } from '../api/errors.ts';
import { usePages } from '../api/queries.ts';
import { EmptyList, ShowMore } from '../ui/list.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { Loading, Refusal } from '../ui/states.tsx';
import styles from './billing.module.css';
import { type Column, Table } from './table.tsx';

const tones = {
  paid: 'success',
  open: 'attention',
  draft: 'danger',
  uncollectible: 'danger',
  void: 'danger',
  unknown: 'danger',
} as const;

function Status({ status }: Pick<Invoice, 'status'>) {
  const { t } = useTranslation();
  const known = status && Object.hasOwn(tones, status) ? (status as keyof typeof tones) : 'unknown';
  return <Label variant={tones[known]}>{t(`billing.invoices.statuses.${known}`)}</Label>;
}

function Links({ invoice }: { invoice: Invoice }) {
  const { t } = useTranslation();
  const link = (href: string | null, name: string) =>
    href && (
      <Link href={href} target="_blank" rel="noreferrer">
        {name}
      </Link>
    );
  return (
    <span className={styles.links}>
      {link(invoice.frontend_url, t('billing.invoices.view'))}
      {link(invoice.pdf_url, t('billing.invoices.pdf'))}
    </span>
  );
}

function InvoiceTable({ org }: { org: string }) {
  const { t, i18n } = useTranslation();
  const pages = usePages(api.billing.invoices, { org }, { query: { limit: 25 } });
  if (pages.error) return <Refusal title={t('billing.invoices.failed')} cause={messageOf(pages.error)} />;
  if (!pages.data) return <Loading />;
  if (pages.data.length === 0) return <EmptyList>{t('billing.invoices.none')}</EmptyList>;

  const date = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium' });
  const columns: Column<Invoice>[] = [
    { name: t('billing.date'), cell: ({ created_at }) => date.format(new Date(created_at)) },
    { name: t('billing.invoices.status'), cell: ({ status }) => <Status status={status} /> },
    { name: t('billing.amount'), cell: ({ amount }) => formatCents(amount), isNumber: true },
    { name: t('billing.invoices.action'), cell: (invoice) => <Links invoice={invoice} /> },
  ];
  return (
    <>
      <Table label={t('billing.invoices.title')} columns={columns} items={pages.data} />
      <ShowMore pages={pages} />
    </>
  );
}

export function Invoices({ org }: { org: string }) {
  const { t } = useTranslation();
  return (
    <Section title={t('billing.invoices.title')}>
      <Muted>{t('billing.invoices.delay')}</Muted>
      <InvoiceTable org={org} />
    </Section>
  );
}
