import { KeyIcon } from '@primer/octicons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type IssuedCode, type LoginCode } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { usePages } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { BusyButton, TextField } from '../ui/fields.tsx';
import { Row } from '../ui/list.tsx';
import { Refusal } from '../ui/states.tsx';
import { Dated } from '../ui/time.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import styles from './admin.module.css';
import { CodeState, GateOffNotice, NewCode } from './code-parts.tsx';
import { AdminHeading, AdminList } from './parts.tsx';

function CodeRow({ code, onChange }: { code: LoginCode; onChange: () => unknown }) {
  const { t } = useTranslation();
  const revoke = useAction(
    async () => {
      await send(api.admin.revokeCode, { code: code.id }).finally(() => onChange());
      showToast('blank', t('admin.codes.revoked'));
    },
    (cause) => showToast('error', cause),
  );
  const details = (
    <>
      <Dated event="created" time={code.created_at} />
      {code.mailed_at && <span>{t('admin.codes.mailed')}</span>}
      {code.used_by && <span>{t('admin.codes.used_by', { name: reveal(code.used_by) })}</span>}
      {code.state === 'unused' && <span>{t('admin.codes.expires', { date: new Date(code.expires_at) })}</span>}
    </>
  );
  const trailing = (
    <>
      <CodeState state={code.state} />
      {code.state === 'unused' && (
        <BusyButton size="small" variant="danger" isBusy={revoke.isRunning} onClick={revoke.click}>
          {t('admin.codes.revoke')}
        </BusyButton>
      )}
    </>
  );
  const title = <strong>{code.note ?? code.email ?? t('admin.codes.unnamed')}</strong>;
  return <Row icon={<Tone tone="muted" icon={KeyIcon} />} title={title} details={details} trailing={trailing} />;
}

export function CodesPage() {
  const { t } = useTranslation();
  const codes = usePages(api.admin.listCodes, {});
  const [note, setNote] = useState('');
  const [issued, setIssued] = useState<IssuedCode>();
  const issue = useAction(async () => {
    setIssued(await send(api.admin.issueCode, {}, { note }));
    setNote('');
    await codes.mutate();
  });
  return (
    <>
      <AdminHeading page="codes" />
      <GateOffNotice />
      <form className={styles.inline} onSubmit={issue.submit}>
        <TextField label={t('admin.codes.note')} value={note} onChange={setNote} />
        <BusyButton type="submit" variant="primary" isBusy={issue.isRunning}>
          {t('admin.waitlist.issue')}
        </BusyButton>
      </form>
      <Refusal title={t('form.failed')} cause={issue.failure} />
      {issued && <NewCode {...issued} />}
      <AdminList page="codes" pages={codes} row={(code) => <CodeRow code={code} onChange={codes.mutate} />} />
    </>
  );
}
