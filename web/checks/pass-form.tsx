import { Button, FormControl, TextInput } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Check, MAX_PASS_REASON_LENGTH } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Refusal } from '../ui/states.tsx';
import styles from './checks.module.css';

export function PassForm({ params, onPassed }: { params: ScanParams; onPassed: (check: Check) => unknown }) {
  const { t } = useTranslation();
  const [reason, setReason] = useState('');
  const pass = useAction(async () => onPassed(await send(api.checks.pass, params, { reason })));
  return (
    <form className={styles.form} onSubmit={pass.submit}>
      <FormControl required>
        <FormControl.Label>{t('check.pass.reason')}</FormControl.Label>
        <TextInput
          block
          maxLength={MAX_PASS_REASON_LENGTH}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <FormControl.Caption>{t('check.pass.hint')}</FormControl.Caption>
      </FormControl>
      <Refusal title={t('check.pass.failed')} cause={pass.failure} />
      <div className={styles.buttons}>
        <Button type="submit" variant="danger" loading={pass.isRunning} loadingAnnouncement={t('common.loading')}>
          {t('check.pass.action')}
        </Button>
      </div>
    </form>
  );
}
