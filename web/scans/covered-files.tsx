import { useTranslation } from 'react-i18next';
import { api, type ScanFiles } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Muted } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { ShortList } from './short-list.tsx';

type Reason = ScanFiles['skipped'][number]['reason'];

/** The files that a scan skipped for one reason or, given none, those that it read. */
export function CoveredFiles({ params, reason }: { params: ScanParams; reason?: Reason }) {
  const { t } = useTranslation();
  // Coverage is written once, and can list many thousands of files.
  const query = useCall(api.scans.files, params, { revalidateOnFocus: false, revalidateIfStale: false });
  if (!query.data) return <NotLoaded query={query} failure={t('errors.fetch.files')} level="h3" />;

  const files: { path: string; detail?: string }[] = reason
    ? query.data.skipped.filter((file) => file.reason === reason)
    : query.data.read.map((path) => ({ path }));
  if (files.length === 0) return <Muted>{t('coverage.no_files')}</Muted>;
  return (
    <ShortList items={files}>
      {({ path, detail }) => (
        <li key={`${path} ${detail}`}>
          <Place file={path} /> {detail && <span>{reveal(detail)}</span>}
        </li>
      )}
    </ShortList>
  );
}
