import { ProgressBar } from '@primer/react';
import styles from './labelled-progress.module.css';

interface Props {
  label: string;
  /** From 0 to 1. With none, there is no bar: we don't make progress up. */
  share: number | undefined;
  figure?: string | undefined;
}

export function LabelledProgress({ label, share, figure }: Props) {
  return (
    <div className={styles.progress}>
      <p role="status">{label}</p>
      <span className={styles.figure}>{figure}</span>
      {share !== undefined && (
        <ProgressBar className={styles.bar} progress={share * 100} bg="accent.emphasis" aria-label={label} />
      )}
    </div>
  );
}
