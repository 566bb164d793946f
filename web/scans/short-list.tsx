import { Button } from '@primer/react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './scan.module.css';

const SHOWN_AT_FIRST = 20;
const SHOWN_PER_CLICK = 500;

/** The start of a list that may hold many thousands. `children` gives each item's `li`. */
export function ShortList<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }) {
  const { t } = useTranslation();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <ul className={styles.files}>{items.slice(0, shown).map(children)}</ul>
      {items.length > shown && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_PER_CLICK)}>
          {t('coverage.more', { count: Math.min(items.length - shown, SHOWN_PER_CLICK) })}
        </Button>
      )}
    </>
  );
}
