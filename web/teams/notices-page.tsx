import { CommentDiscussionIcon, MailIcon, PlusIcon, WebhookIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { api, type Channel } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { EditableRow } from '../ui/editable-row.tsx';
import { BusyButton } from '../ui/fields.tsx';
import { EmptyList, List } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import { ChannelForm } from './channel-form.tsx';
import styles from './teams.module.css';

const icons = { mail: MailIcon, slack: CommentDiscussionIcon, webhook: WebhookIcon };

function ChannelDetails({ channel: { kind, events, last_delivery: last } }: { channel: Channel }) {
  const { t } = useTranslation();
  const wanted = events.map((event) => t(`teams.notices.event.${event}.name`));
  return (
    <div>
      <p>{[t(`teams.notices.kind.${kind}.name`), ...(wanted[0] ? wanted : [t('teams.notices.paused')])].join(' · ')}</p>
      {last ? (
        <p className={last.failure ? styles.failure : undefined}>
          <Trans
            i18nKey={`teams.notices.last.${last.failure ? 'failed' : 'delivered'}`}
            components={{ time: <TimeAgo time={last.tried_at} /> }}
          />{' '}
          {last.failure}
        </p>
      ) : (
        <p>{t('teams.notices.last.none')}</p>
      )}
    </div>
  );
}

function TestButton({ channel, onTested }: { channel: Channel; onTested: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const test = useAction(
    async () => {
      const failure = (await send(api.channels.test, { org, channel: channel.id })).last_delivery?.failure;
      await onTested();
      showToast(failure ? 'error' : 'success', failure ?? t('teams.notices.tested'));
    },
    (cause) => showToast('error', cause),
  );
  const label = t('teams.notices.test_named', { name: channel.name });
  return (
    <BusyButton size="small" aria-label={label} isBusy={test.isRunning} onClick={test.click}>
      {t('teams.notices.test')}
    </BusyButton>
  );
}

export function NoticesPage() {
  const { t } = useTranslation();
  const { id: org, name } = useOrganisation();
  const query = useCall(api.channels.list, { org });
  // `new`, or a channel's id.
  const [open, setOpen] = useState<string>();
  const reload = () => query.mutate();
  const close = () => reload().then(() => setOpen(undefined));
  const add = (
    <Button variant="primary" leadingVisual={PlusIcon} onClick={() => setOpen('new')}>
      {t('teams.notices.add')}
    </Button>
  );
  return (
    <>
      <DocumentTitle parts={[t('teams.notices.title'), name]} />
      <PageHeading title={t('teams.notices.title')} actions={add}>
        {t('teams.notices.text')}
      </PageHeading>
      {open === 'new' && <ChannelForm onDone={close} />}
      {!query.data && <NotLoaded query={query} failure={t('teams.notices.failed')} level="h2" />}
      {query.data?.length === 0 && <EmptyList>{t('teams.notices.none')}</EmptyList>}
      {query.data?.[0] && (
        <List label={t('teams.notices.title')}>
          {query.data.map((channel) => (
            <EditableRow
              key={channel.id}
              name={channel.name}
              icon={<Tone tone="muted" icon={icons[channel.kind]} />}
              title={<strong>{reveal(channel.name)}</strong>}
              details={<ChannelDetails channel={channel} />}
              trailing={<TestButton channel={channel} onTested={reload} />}
              editor={open === channel.id && <ChannelForm channel={channel} onDone={close} />}
              onEdit={() => setOpen(open === channel.id ? undefined : channel.id)}
              onDelete={() => send(api.channels.delete, { org, channel: channel.id }).then(reload)}
            />
          ))}
        </List>
      )}
    </>
  );
}
