import { SearchIcon } from '@primer/octicons-react';
import { TextInput } from '@primer/react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { Pages } from '../api/queries.ts';
import { EmptyList, List, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';

type AdminPage = 'services' | 'waitlist' | 'codes' | 'messages' | 'organisations';

export function AdminHeading({ page, actions }: { page: AdminPage; actions?: ReactNode }) {
  const { t } = useTranslation();
  return (
    <>
      <DocumentTitle parts={[t(`admin.${page}.title`), t('admin.title')]} />
      <PageHeading title={t(`admin.${page}.title`)} actions={actions}>
        {t(`admin.${page}.lead`)}
      </PageHeading>
    </>
  );
}

/** The search that the address holds. */
export function useSearch(): string | undefined {
  return useSearchParams()[0].get('q') || undefined;
}

export function SearchBox({ label }: { label: string }) {
  const [, setParams] = useSearchParams();
  // The address changes a moment after a key is pressed, which would move the caret.
  const [text, setText] = useState(useSearch() ?? '');
  function change(q: string) {
    setText(q);
    setParams(q ? { q } : {}, { replace: true, preventScrollReset: true });
  }
  return (
    <TextInput
      block
      type="search"
      leadingVisual={SearchIcon}
      aria-label={label}
      placeholder={label}
      maxLength={200}
      value={text}
      onChange={({ target }) => change(target.value)}
    />
  );
}

interface AdminListProps<Item> {
  page: Exclude<AdminPage, 'services'>;
  pages: Pages<Item>;
  row: (item: Item) => ReactNode;
}

export function AdminList<Item extends { id: string }>({ page, pages, row }: AdminListProps<Item>) {
  const { t } = useTranslation();
  const search = useSearch();
  if (!pages.data) return <NotLoaded query={pages} failure={t('admin.not_loaded')} level="h2" />;
  if (pages.data.length === 0) return <EmptyList>{search ? t('admin.no_match') : t(`admin.${page}.empty`)}</EmptyList>;
  return (
    <>
      <StaleNotice error={pages.error} />
      <List label={t(`admin.${page}.title`)}>
        {pages.data.map((item) => (
          <li key={item.id}>{row(item)}</li>
        ))}
      </List>
      <ShowMore pages={pages} />
    </>
  );
}
