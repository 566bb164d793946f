import { useConfirm } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../api/use-action.ts';
import { BusyButton } from '../ui/fields.tsx';
import { showToast } from '../ui/toast-store.ts';

interface Props {
  label: string;
  /** Names what it acts on, for the dialog and for screen readers. It starts with `label`. */
  fullLabel: string;
  consequence: string;
  size?: 'small' | 'medium';
  onConfirm: () => Promise<unknown>;
}

export function ConfirmedButton({ label, fullLabel, consequence, size = 'small', onConfirm }: Props) {
  const { t } = useTranslation();
  const confirm = useConfirm();
  const action = useAction(
    async () => {
      const buttons = { confirmButtonContent: label, cancelButtonContent: t('common.cancel') };
      if (await confirm({ title: fullLabel, content: consequence, confirmButtonType: 'danger', ...buttons })) {
        await onConfirm();
      }
    },
    (cause) => showToast('error', cause),
  );
  return (
    <BusyButton variant="danger" size={size} aria-label={fullLabel} isBusy={action.isRunning} onClick={action.click}>
      {label}
    </BusyButton>
  );
}
