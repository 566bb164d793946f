import type { ReactNode } from 'react';
import logo from '../app/logo.svg';
import { Main } from '../navigation/main.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import styles from './doorway.module.css';

/** The narrow page for signing in and out. */
export function Doorway({ title, notice, children }: { title: string; notice?: ReactNode; children: ReactNode }) {
  return (
    <Main className={styles.doorway}>
      <DocumentTitle parts={[title]} />
      <img src={logo} alt="" width={48} height={48} />
      <h1>{title}</h1>
      {notice}
      <div className={styles.card}>{children}</div>
    </Main>
  );
}
