import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Channel, channelKinds, noticeEvents, SHORTEST_WEBHOOK_SECRET } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { CardForm, Fields, TextField } from '../ui/fields.tsx';
import { Muted } from '../ui/page.tsx';
import { OneOf, SomeOf } from './choices.tsx';

/** Adds a channel, or changes the one given. */
export function ChannelForm({ channel, onDone }: { channel?: Channel; onDone: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const { data: available } = useCall(api.channels.kinds, { org });
  const [kind, setKind] = useState<Channel['kind']>('slack');
  const [name, setName] = useState(channel?.name ?? '');
  const [events, setEvents] = useState(channel?.events ?? [...noticeEvents]);
  const [destination, setDestination] = useState('');
  const [secret, setSecret] = useState('');

  const save = useAction(async () => {
    const to = destination.trim();
    const wanted = kind === 'mail' ? { kind, address: to } : { kind, url: to, secret };
    if (channel) await send(api.channels.update, { org, channel: channel.id }, { name, events });
    else await send(api.channels.create, { org }, { name, events, ...wanted });
    await onDone();
  });
  const kinds = channelKinds.map((value) => ({
    value,
    label: t(`teams.notices.kind.${value}.name`),
    disabled: available && !available.includes(value),
  }));
  const options = noticeEvents.map((value) => ({
    value,
    label: t(`teams.notices.event.${value}.name`),
    hint: t(`teams.notices.event.${value}.text`),
  }));
  return (
    <CardForm
      label={channel ? t('form.edit', { name: channel.name }) : t('teams.notices.add')}
      save={save}
      onCancel={onDone}
    >
      <Fields columns>
        <TextField
          required
          label={t('form.name')}
          hint={t('teams.notices.name_hint')}
          value={name}
          onChange={setName}
        />
        {!channel && <OneOf label={t('teams.notices.send_by')} options={kinds} value={kind} onChange={setKind} />}
      </Fields>
      {!channel && available?.includes('mail') === false && <Muted>{t('teams.notices.no_mail')}</Muted>}
      {!channel && (
        <TextField
          required
          label={t(`teams.notices.kind.${kind}.label`)}
          hint={t(`teams.notices.kind.${kind}.hint`)}
          value={destination}
          onChange={setDestination}
        />
      )}
      {kind === 'webhook' && (
        <TextField
          required
          type="password"
          label={t('teams.notices.secret')}
          hint={t('teams.notices.secret_hint', { least: SHORTEST_WEBHOOK_SECRET })}
          value={secret}
          onChange={setSecret}
        />
      )}
      <SomeOf label={t('teams.notices.events')} options={options} value={events} onChange={setEvents} />
    </CardForm>
  );
}
