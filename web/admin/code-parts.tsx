import { CopyIcon } from '@primer/octicons-react';
import { Banner, IconButton, Label, Stack } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { IssuedCode, LoginCode } from '../../src/contract/index.ts';
import { useSite } from '../site/use-site.ts';
import { copyText } from '../ui/clipboard.ts';
import styles from './admin.module.css';

const variants = { unused: 'accent', used: 'success', revoked: 'secondary', expired: 'attention' } as const;

export function CodeState({ state }: { state: LoginCode['state'] }) {
  const { t } = useTranslation();
  return <Label variant={variants[state]}>{t(`admin.codes.states.${state}`)}</Label>;
}

export function GateOffNotice() {
  const { t } = useTranslation();
  if (useSite().data?.beta_gate !== false) return null;
  return <Banner variant="info" title={t('admin.waitlist.gate_off')} description={t('admin.waitlist.gate_off_text')} />;
}

/** The only time that a code is on screen. */
export function NewCode({ login_code, mail_error, mailed_at, email }: IssuedCode) {
  const { t } = useTranslation();
  const copy = () => copyText(login_code, { copied: t('output.copied'), failed: t('output.copy_failed') });
  const outcome = mailed_at ? t('admin.codes.mailed_to', { email }) : t('admin.codes.issued');
  return (
    <div role="status">
      <Banner
        variant={mail_error ? 'warning' : 'success'}
        title={mail_error ? t('admin.codes.not_mailed') : outcome}
        description={mail_error}
      >
        <Stack direction="horizontal" align="center" gap="condensed" wrap="wrap">
          <code className={styles.code} translate="no">
            {login_code}
          </code>
          <IconButton icon={CopyIcon} size="small" aria-label={t('admin.codes.copy')} onClick={copy} />
        </Stack>
      </Banner>
    </div>
  );
}
