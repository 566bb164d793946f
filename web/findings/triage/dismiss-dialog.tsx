import { Button, Dialog, FormControl, Radio, RadioGroup, Textarea, TextInput } from '@primer/react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  type DismissalKind,
  dismissalKindSchema,
  MAX_DISMISSAL_REASON_LENGTH,
  type NewDismissal,
} from '../../../src/contract/index.ts';
import { useAction } from '../../api/use-action.ts';
import { BusyButton, Buttons } from '../../ui/fields.tsx';
import { Refusal } from '../../ui/states.tsx';
import styles from './triage.module.css';

interface Props {
  count: number;
  onDismiss: (dismissal: Omit<NewDismissal, 'ids'>) => Promise<void>;
  onClose: () => void;
}

export function DismissDialog({ count, onDismiss, onClose }: Props) {
  const { t } = useTranslation();
  const firstChoice = useRef<HTMLInputElement>(null);
  const [kind, setKind] = useState<DismissalKind>('false_alarm');
  const [reason, setReason] = useState('');
  const [day, setDay] = useState('');
  const canExpire = kind === 'accepted_risk';
  const save = useAction(() => onDismiss({ kind, reason, expires_at: canExpire && day ? `${day}T00:00:00Z` : null }));
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);

  return (
    <Dialog title={t('triage.dismiss.title', { count })} width="large" initialFocusRef={firstChoice} onClose={onClose}>
      <form className={styles.body} onSubmit={save.submit}>
        <RadioGroup name="kind">
          <RadioGroup.Label>{t('triage.dismiss.kind')}</RadioGroup.Label>
          {dismissalKindSchema.options.map((option, index) => (
            <FormControl key={option}>
              <Radio
                ref={index === 0 ? firstChoice : undefined}
                value={option}
                checked={option === kind}
                onChange={() => setKind(option)}
              />
              <FormControl.Label>{t(`triage.kind.${option}.name`)}</FormControl.Label>
              <FormControl.Caption>{t(`triage.kind.${option}.meaning`)}</FormControl.Caption>
            </FormControl>
          ))}
        </RadioGroup>
        <FormControl required>
          <FormControl.Label>{t('triage.dismiss.reason')}</FormControl.Label>
          <Textarea
            block
            rows={3}
            resize="vertical"
            maxLength={MAX_DISMISSAL_REASON_LENGTH}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
            onKeyDown={({ key, ctrlKey, metaKey, currentTarget }) => {
              if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
            }}
          />
          <FormControl.Caption>{t('triage.dismiss.reason_hint')}</FormControl.Caption>
        </FormControl>
        {canExpire && (
          <FormControl>
            <FormControl.Label>{t('triage.dismiss.until')}</FormControl.Label>
            <TextInput
              type="date"
              min={tomorrow}
              max="9999-12-31"
              value={day}
              onChange={({ target }) => setDay(target.value)}
            />
            <FormControl.Caption>{t('triage.dismiss.until_hint')}</FormControl.Caption>
          </FormControl>
        )}
        <Refusal title={t('form.failed')} cause={save.failure} />
        <Buttons>
          <BusyButton type="submit" variant="primary" isBusy={save.isRunning}>
            {t('triage.dismiss.action')}
          </BusyButton>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
        </Buttons>
      </form>
    </Dialog>
  );
}
