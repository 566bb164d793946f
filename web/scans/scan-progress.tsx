import { Spinner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { LabelledProgress } from '../ui/labelled-progress.tsx';
import styles from './scan.module.css';

export function ScanProgress({ scan: { status, progress } }: { scan: Scan }) {
  const { t } = useTranslation();
  const phase = progress?.phase ?? (status === 'pending' ? 'queued' : 'starting');
  const counted = progress && progress.total > 0 ? progress : undefined;
  return (
    <div className={styles.progress}>
      <Spinner size="small" srText={null} />
      <LabelledProgress
        label={t(`scan.phase.${phase}`)}
        share={counted && counted.done / counted.total}
        figure={counted && t('scan.progress', { done: counted.done, total: counted.total })}
      />
    </div>
  );
}
