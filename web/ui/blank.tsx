import { Blankslate } from '@primer/react/experimental';
import type { ReactNode } from 'react';
import styles from './blank.module.css';

interface BlankProps {
  visual: ReactNode;
  title: string;
  /** `h1` when it stands in for the whole page. */
  level: 'h1' | 'h2' | 'h3';
  actions?: ReactNode;
  children?: ReactNode;
}

/** Fills the place of content that isn't there, and says why. */
export function Blank({ visual, title, level, actions, children }: BlankProps) {
  return (
    <Blankslate border={level !== 'h1'} spacious={level === 'h1'} className={styles.blank}>
      <Blankslate.Visual>{visual}</Blankslate.Visual>
      <Blankslate.Heading as={level}>{title}</Blankslate.Heading>
      {children && <Blankslate.Description className={styles.description}>{children}</Blankslate.Description>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </Blankslate>
  );
}
