import { LockIcon } from '@primer/octicons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import site from '../site/site.module.css';
import { BusyButton, TextField } from '../ui/fields.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import styles from './waitlist.module.css';
import { WaitlistCard } from './waitlist-card.tsx';

export function GatePage({ email, onPassed }: { email: string | undefined; onPassed: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const [code, setCode] = useState('');
  const skip = useAction(async () => {
    await send(api.waitlist.useLoginCode, {}, { login_code: code });
    showToast('success', t('gate.granted'));
    await onPassed();
  });
  return (
    <>
      <DocumentTitle parts={[t('gate.title')]} />
      <div className={`${site.intro} ${styles.gateIntro}`}>
        <LockIcon size={32} className={site.centred} />
        <h1>{t('gate.title')}</h1>
        <p>{t('gate.lead')}</p>
      </div>
      <div className={styles.gate}>
        <form className={site.formCard} onSubmit={skip.submit}>
          <h2>{t('gate.have_code')}</h2>
          <p>{t('gate.once')}</p>
          <TextField label={t('gate.code')} value={code} onChange={setCode} placeholder="XXXXX-XXXXX-XXXXX-XXXXX" />
          <Refusal title={t('gate.refused')} cause={skip.failure} />
          <BusyButton type="submit" variant="primary" size="large" block isBusy={skip.isRunning}>
            {t('gate.skip')}
          </BusyButton>
        </form>
        <WaitlistCard email={email} />
      </div>
    </>
  );
}
