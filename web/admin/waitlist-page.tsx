import { PersonIcon } from '@primer/octicons-react';
import { Label } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type IssuedCode, type Registration } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { usePages } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useSite } from '../site/use-site.ts';
import { BusyButton, DeleteButton } from '../ui/fields.tsx';
import { Muted } from '../ui/page.tsx';
import { showToast, withLoadingToast } from '../ui/toast-store.ts';
import styles from './admin.module.css';
import { CodeState, GateOffNotice, NewCode } from './code-parts.tsx';
import { AdminHeading, AdminList, SearchBox, useSearch } from './parts.tsx';
import { nameOf, SenderRow } from './sender-row.tsx';

function RegistrationRow({ person, onChange }: { person: Registration; onChange: () => unknown }) {
  const { t } = useTranslation();
  const mail = useSite().data?.sends_mail ?? false;
  const [issued, setIssued] = useState<IssuedCode>();
  const issue = useAction(
    async () => {
      const reply = send(api.admin.issueCode, {}, { registration_id: person.id, mail });
      setIssued(await (mail ? withLoadingToast(t('admin.waitlist.mailing', { email: person.email }), reply) : reply));
      await onChange();
    },
    (cause) => showToast('error', cause),
  );
  const remove = () => send(api.admin.deleteRegistration, { registration: person.id }).then(() => onChange());
  return (
    <>
      <SenderRow sender={person} icon={PersonIcon}>
        {person.code_state ? <CodeState state={person.code_state} /> : <Label>{t('admin.waitlist.waiting')}</Label>}
        {person.code_state !== 'used' && (
          <BusyButton size="small" isBusy={issue.isRunning} onClick={issue.click}>
            {mail ? t('admin.waitlist.mail') : t('admin.waitlist.issue')}
          </BusyButton>
        )}
        <DeleteButton name={nameOf(person)} onDelete={remove} />
      </SenderRow>
      {issued && (
        <div className={styles.editor}>
          <NewCode {...issued} />
        </div>
      )}
    </>
  );
}

export function WaitlistPage() {
  const { t } = useTranslation();
  const people = usePages(api.admin.listRegistrations, {}, { query: { q: useSearch() } });
  const site = useSite().data;
  return (
    <>
      <AdminHeading page="waitlist" />
      <GateOffNotice />
      <SearchBox label={t('admin.waitlist.search')} />
      <AdminList
        page="waitlist"
        pages={people}
        row={(person) => <RegistrationRow person={person} onChange={people.mutate} />}
      />
      {site?.sends_mail === false && <Muted>{t('admin.waitlist.no_mail')}</Muted>}
    </>
  );
}
