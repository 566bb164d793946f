import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../../api/use-action.ts';
import { BusyButton, Buttons } from '../../ui/fields.tsx';
import { Refusal } from '../../ui/states.tsx';
import { showToast } from '../../ui/toast-store.ts';
import styles from './settings.module.css';

interface Props {
  label: string;
  canEdit: boolean;
  onSave: () => Promise<unknown>;
  children: ReactNode;
}

export function SettingsForm({ label, canEdit, onSave, children }: Props) {
  const { t } = useTranslation();
  const save = useAction(async () => {
    await onSave();
    showToast('success', t('form.saved'));
  });
  return (
    <form aria-label={label} onSubmit={save.submit}>
      <fieldset className={styles.card} disabled={!canEdit}>
        {children}
        <Refusal title={t('form.failed')} cause={save.failure} />
        {canEdit && (
          <Buttons>
            <BusyButton type="submit" isBusy={save.isRunning}>
              {t('form.save')}
            </BusyButton>
          </Buttons>
        )}
      </fieldset>
    </form>
  );
}
