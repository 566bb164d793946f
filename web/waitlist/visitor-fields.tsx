// These use no FormControl, which imports every kind of input and would add 45 KB to the landing page.
import { Textarea, TextInput } from '@primer/react';
import { type ComponentProps, useId } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './waitlist.module.css';

// Primer sets only `aria-required`, which wouldn't stop the browser from sending an empty field.
function insist(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  if (field) field.required = true;
}

export function Field({ label, ...input }: { label: string } & ComponentProps<typeof TextInput>) {
  const { t } = useTranslation();
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {!input.required && <span className={styles.smallPrint}>{t('visitor_form.optional')}</span>}
      <TextInput block id={id} ref={input.required ? insist : undefined} {...input} />
    </div>
  );
}

export function MessageField({ most, disabled }: { most: number; disabled: boolean }) {
  const { t } = useTranslation();
  const [id, hintId] = [useId(), useId()];
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{t('visitor_form.message')}</label>
      <span id={hintId} className={styles.smallPrint}>
        {t('visitor_form.message_limit', { most })}
      </span>
      <Textarea
        block
        required
        id={id}
        ref={insist}
        name="body"
        rows={6}
        resize="vertical"
        maxLength={most}
        disabled={disabled}
        aria-describedby={hintId}
      />
    </div>
  );
}
