import { CounterLabel, Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { NotLoaded } from '../ui/states.tsx';
import styles from './scan.module.css';
import { ShortList } from './short-list.tsx';

interface Props {
  params: ScanParams;
  list: 'reviewed' | 'not_reviewed';
}

function Targets({ params, list }: Props) {
  const { t } = useTranslation();
  const query = useCall(api.agents.review, params, { revalidateOnFocus: false, revalidateIfStale: false });
  if (query.data === undefined) return <NotLoaded query={query} failure={t('agents.review_failed')} level="h3" />;
  return (
    <ShortList items={query.data?.[list] ?? []}>
      {({ route, file }) => (
        <li key={`${route} ${file}`}>
          <Place file={file} /> {route && <span>{reveal(route)}</span>}
        </li>
      )}
    </ShortList>
  );
}

/** A row of a scan's coverage. */
export function ReviewedRoutes({ count, ...props }: Props & { count: number }) {
  const { t, i18n } = useTranslation();
  if (count === 0) return null;
  const isGap = props.list === 'not_reviewed';
  const summary = (
    <>
      <span className={styles.group}>
        {t(`agents.${props.list}`)} <CounterLabel>{count.toLocaleString(i18n.language)}</CounterLabel>
      </span>
      {isGap && <Label variant="attention">{t('coverage.gap')}</Label>}
    </>
  );
  return (
    <li>
      <Disclosure summary={summary} startsOpen={isGap}>
        <Targets {...props} />
      </Disclosure>
    </li>
  );
}
