import type { ReactNode } from 'react';
import styles from './site.module.css';

interface BandProps {
  id?: string;
  title: string;
  lead?: string;
  /** Sets it off from its neighbours. */
  tinted?: boolean;
  children: ReactNode;
}

/** One full-width section of a public page. */
export function Band({ id, title, lead, tinted, children }: BandProps) {
  return (
    <section id={id} className={styles.band} data-tinted={tinted} aria-label={title}>
      <div className={styles.intro}>
        <h2>{title}</h2>
        {lead && <p>{lead}</p>}
      </div>
      {children}
    </section>
  );
}

/** The top of a public page, with its main heading. */
export function Masthead({ title, lead, children }: { title: string; lead: string; children?: ReactNode }) {
  return (
    <div className={styles.masthead}>
      <div className={styles.intro}>
        <h1>{title}</h1>
        <p>{lead}</p>
      </div>
      {children}
    </div>
  );
}
