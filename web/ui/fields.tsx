import { TrashIcon } from '@primer/octicons-react';
import { Button, FormControl, IconButton, Textarea, TextInput, useConfirm } from '@primer/react';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../api/use-action.ts';
import styles from './fields.module.css';
import { Refusal } from './states.tsx';
import { showToast } from './toast-store.ts';

interface FieldProps {
  label: string;
  hint?: string;
  value: string;
  onChange: (value: string) => void;
  required?: boolean;
  placeholder?: string;
}

// A spell checker may send what is typed to a server.
export const verbatim = { spellCheck: false, autoCapitalize: 'off', autoComplete: 'off' } as const;

export function TextField({
  label,
  hint,
  onChange,
  required,
  type,
  ...input
}: FieldProps & { type?: 'password' | 'number' }) {
  return (
    <FormControl required={required}>
      <FormControl.Label>{label}</FormControl.Label>
      <TextInput
        block
        {...verbatim}
        {...input}
        type={type}
        autoComplete={type === 'password' ? 'new-password' : 'off'}
        onChange={({ target }) => onChange(target.value)}
      />
      {hint && <FormControl.Caption>{hint}</FormControl.Caption>}
    </FormControl>
  );
}

/** For scripts and values of several lines. It grows with its text. */
export function CodeField({ label, hint, onChange, required, ...input }: FieldProps) {
  return (
    <FormControl required={required}>
      <FormControl.Label>{label}</FormControl.Label>
      <Textarea
        block
        rows={3}
        resize="vertical"
        className={styles.code}
        {...verbatim}
        {...input}
        onChange={({ target }) => onChange(target.value)}
      />
      {hint && <FormControl.Caption>{hint}</FormControl.Caption>}
    </FormControl>
  );
}

export function Fields({ columns = false, children }: { columns?: boolean; children: ReactNode }) {
  return <div className={columns ? styles.columns : styles.stack}>{children}</div>;
}

interface CardFormProps {
  label: string;
  save: ReturnType<typeof useAction>;
  saveLabel?: string;
  onCancel: () => unknown;
  children: ReactNode;
}

export function CardForm({ label, save, saveLabel, onCancel, children }: CardFormProps) {
  const { t } = useTranslation();
  return (
    <form className={styles.card} aria-label={label} onSubmit={save.submit}>
      {children}
      <Refusal title={t('form.failed')} cause={save.failure} />
      <Buttons>
        <BusyButton type="submit" variant="primary" isBusy={save.isRunning}>
          {saveLabel ?? t('form.save')}
        </BusyButton>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </Buttons>
    </form>
  );
}

export function Buttons({ children }: { children: ReactNode }) {
  return <div className={styles.buttons}>{children}</div>;
}

export function BusyButton({ isBusy, ...button }: { isBusy: boolean } & ComponentProps<typeof Button>) {
  const { t } = useTranslation();
  return <Button loading={isBusy} loadingAnnouncement={t('common.loading')} {...button} />;
}

/** Asks first, since what it deletes can't be read back. */
export function DeleteButton({ name, onDelete }: { name: string; onDelete: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const remove = useAction(
    async () => {
      const isSure = await confirm({
        title: t('form.delete_title', { name }),
        content: t('form.delete_text'),
        confirmButtonContent: t('form.delete'),
        confirmButtonType: 'danger',
        cancelButtonContent: t('common.cancel'),
      });
      if (isSure) await onDelete();
    },
    (cause) => showToast('error', cause),
  );
  return (
    <IconButton icon={TrashIcon} size="small" aria-label={t('form.delete_named', { name })} onClick={remove.click} />
  );
}
