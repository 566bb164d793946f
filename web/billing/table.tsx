import type { ReactNode } from 'react';
import styles from './billing.module.css';

export interface Column<Item> {
  name: string;
  cell: (item: Item) => ReactNode;
  isNumber?: boolean;
}

interface TableProps<Item> {
  label: string;
  columns: Column<Item>[];
  items: Item[];
}

export function Table<Item extends { id: string }>({ label, columns, items }: TableProps<Item>) {
  const classOf = ({ isNumber }: Column<Item>) => (isNumber ? styles.number : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen it scrolls, which a keyboard must be able to do
    <section className={styles.frame} aria-label={label} tabIndex={0}>
      <table className={styles.table} aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column.name} scope="col" className={classOf(column)}>
                {column.name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr key={item.id}>
              {columns.map((column) => (
                <td key={column.name} className={classOf(column)}>
                  {column.cell(item)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
