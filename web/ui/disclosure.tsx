import { ChevronRightIcon } from '@primer/octicons-react';
import { type ReactNode, useState } from 'react';
import styles from './disclosure.module.css';
import { Tone } from './tone.tsx';

interface Props {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A row that unfolds. Its content is rendered, and so loaded, only while it is open. */
export function Disclosure({ summary, startsOpen = false, children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <>
      <button
        type="button"
        className={`plain-button ${styles.toggle}`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Tone tone="muted" icon={ChevronRightIcon} />
        {summary}
      </button>
      {isOpen && <div className={styles.content}>{children}</div>}
    </>
  );
}
