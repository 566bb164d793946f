import { PencilIcon } from '@primer/octicons-react';
import { IconButton } from '@primer/react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './fields.module.css';
import { DeleteButton } from './fields.tsx';
import { Row } from './list.tsx';

interface Props extends ComponentProps<typeof Row> {
  name: string;
  isReadOnly?: boolean;
  /** Shown under the row while it is being edited. */
  editor: ReactNode;
  onEdit: () => void;
  onDelete: () => Promise<unknown>;
}

export function EditableRow({ name, isReadOnly, editor, onEdit, onDelete, trailing, ...row }: Props) {
  const { t } = useTranslation();
  const buttons = (
    <>
      {trailing}
      <IconButton
        icon={PencilIcon}
        size="small"
        aria-label={t('form.edit', { name })}
        aria-expanded={Boolean(editor)}
        onClick={onEdit}
      />
      <DeleteButton name={name} onDelete={onDelete} />
    </>
  );
  return (
    <li>
      <Row {...row} trailing={isReadOnly ? trailing : buttons} />
      {editor && <div className={styles.editor}>{editor}</div>}
    </li>
  );
}
