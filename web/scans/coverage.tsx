import { CheckIcon, DashIcon, XIcon } from '@primer/octicons-react';
import { CounterLabel, Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { ScanCoverage } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { List } from '../ui/list.tsx';
import { Section } from '../ui/page.tsx';
import { Tone } from '../ui/tone.tsx';
import { CoveredFiles } from './covered-files.tsx';
import { ReviewedRoutes } from './reviewed-routes.tsx';
import styles from './scan.module.css';
import { useLayers } from './use-layers.ts';

const layerIcons = {
  finished: <Tone tone="muted" icon={CheckIcon} />,
  failed: <Tone tone="danger" icon={XIcon} />,
  not_requested: <Tone tone="muted" icon={DashIcon} />,
};

function Layers({ layers }: Pick<ScanCoverage, 'layers'>) {
  const { t } = useTranslation();
  return (
    <dl className={styles.layers}>
      {layers.map(({ layer, status, reason }) => (
        <div key={layer}>
          <dt>{t(`coverage.layer.${layer}`)}</dt>
          <dd>
            {layerIcons[status]} {t(`coverage.layer_status.${status}`)}
          </dd>
          {reason && <dd>{reveal(reason)}</dd>}
        </div>
      ))}
    </dl>
  );
}

export function Coverage({ coverage, params }: { coverage: ScanCoverage; params: ScanParams }) {
  const { t, i18n } = useTranslation();
  const gapsFirst = coverage.skipped_counts.toSorted((a, b) => Number(b.gap) - Number(a.gap) || b.count - a.count);
  const read = t('coverage.read', {
    files: t('coverage.files', { count: coverage.files_read }),
    lines: t('coverage.lines', { count: coverage.lines_read }),
  });
  return (
    <Section title={t('coverage.title')}>
      <List label={t('coverage.title')}>
        <li>
          <Layers layers={useLayers(coverage)} />
        </li>
        <li>
          <Disclosure summary={<strong className={styles.group}>{read}</strong>}>
            <CoveredFiles params={params} />
          </Disclosure>
        </li>
        <ReviewedRoutes params={params} list="reviewed" count={coverage.review?.reviewed ?? 0} />
        <ReviewedRoutes params={params} list="not_reviewed" count={coverage.review?.not_reviewed ?? 0} />
        {gapsFirst.map(({ reason, count, gap }) => {
          const summary = (
            <>
              <span className={styles.group}>
                {t(`coverage.reason.${reason}`)} <CounterLabel>{count.toLocaleString(i18n.language)}</CounterLabel>
              </span>
              <Label variant={gap ? 'attention' : 'secondary'}>
                {gap ? t('coverage.gap') : t('coverage.left_out')}
              </Label>
            </>
          );
          return (
            <li key={reason}>
              <Disclosure summary={summary} startsOpen={gap}>
                <CoveredFiles params={params} reason={reason} />
              </Disclosure>
            </li>
          );
        })}
      </List>
    </Section>
  );
}
