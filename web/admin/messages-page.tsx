import { MailIcon, ReplyIcon } from '@primer/octicons-react';
import { Label, LinkButton } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api, type ContactMessage } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { usePages } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { DeleteButton } from '../ui/fields.tsx';
import styles from './admin.module.css';
import { AdminHeading, AdminList } from './parts.tsx';
import { nameOf, SenderRow } from './sender-row.tsx';

// An address may hold `?` and `&`, which would otherwise add headers to the reply.
const mailto = (address: string) => `mailto:${address.split('@').map(encodeURIComponent).join('@')}`;

export function MessagesPage() {
  const { t } = useTranslation();
  const messages = usePages(api.admin.listMessages, {});
  const row = (message: ContactMessage) => (
    <>
      <SenderRow sender={message} icon={MailIcon}>
        {message.mailed_at && <Label variant="secondary">{t('admin.codes.mailed')}</Label>}
        <LinkButton size="small" leadingVisual={ReplyIcon} href={mailto(message.email)}>
          {t('admin.messages.reply')}
        </LinkButton>
        <DeleteButton
          name={t('admin.messages.from', { name: nameOf(message) })}
          onDelete={() => send(api.admin.deleteMessage, { message: message.id }).then(() => messages.mutate())}
        />
      </SenderRow>
      <p className={styles.message}>{reveal(message.body)}</p>
    </>
  );
  return (
    <>
      <AdminHeading page="messages" />
      <AdminList page="messages" pages={messages} row={row} />
    </>
  );
}
