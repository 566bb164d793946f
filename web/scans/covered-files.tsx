import { Button } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type ScanFiles } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Muted } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import styles from './scan.module.css';

const SHOWN_AT_FIRST = 20;
const SHOWN_PER_CLICK = 500;

type Reason = ScanFiles['skipped'][number]['reason'];

/** The files that a scan skipped for one reason or, given none, those that it read. */
export function CoveredFiles({ params, reason }: { params: ScanParams; reason?: Reason }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  // Coverage is written once, and can list many thousands of files.
  const query = useCall(api.scans.files, params, { revalidateOnFocus: false, revalidateIfStale: false });
  if (!query.data) return <NotLoaded query={query} failure={t('errors.fetch.files')} level="h3" />;

  const files: { path: string; detail?: string }[] = reason
    ? query.data.skipped.filter((file) => file.reason === reason)
    : query.data.read.map((path) => ({ path }));
  if (files.length === 0) return <Muted>{t('coverage.no_files')}</Muted>;
  return (
    <>
      <ul className={styles.files}>
        {files.slice(0, shown).map(({ path, detail }) => (
          <li key={`${path} ${detail}`}>
            <Place file={path} /> {detail && <span>{reveal(detail)}</span>}
          </li>
        ))}
      </ul>
      {files.length > shown && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_PER_CLICK)}>
          {t('coverage.more', { count: Math.min(files.length - shown, SHOWN_PER_CLICK) })}
        </Button>
      )}
    </>
  );
}
