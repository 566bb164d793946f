import { LinkIcon, MailIcon, PersonAddIcon } from '@primer/octicons-react';
import { Banner, Button } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, INVITATION_DAYS, type MadeInvitation, type Role, roleSchema } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { CardForm, Fields, TextField } from '../ui/fields.tsx';
import { EmptyList, List, Row } from '../ui/list.tsx';
import { Output } from '../ui/output.tsx';
import { Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import { OneOf } from './choices.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { Expiry } from './expiry.tsx';

function InvitationForm({ onDone }: { onDone: (made?: MadeInvitation) => Promise<unknown> }) {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const [email, setEmail] = useState('');
  const [role, setRole] = useState<Role>('member');
  const save = useAction(async () =>
    onDone(await send(api.invitations.create, { org }, { role, email: email.trim() || null })),
  );
  const roles = roleSchema.options.map((value) => ({
    value,
    label: t(`teams.roles.${value}.name`),
    hint: t(`teams.roles.${value}.text`),
  }));
  return (
    <CardForm
      label={t('teams.invitations.add')}
      save={save}
      saveLabel={t('teams.invitations.create')}
      onCancel={() => onDone()}
    >
      <Fields columns>
        <TextField
          label={t('teams.invitations.email')}
          hint={t('teams.invitations.email_hint')}
          value={email}
          onChange={setEmail}
        />
        <OneOf label={t('teams.invitations.role')} options={roles} value={role} onChange={setRole} />
      </Fields>
    </CardForm>
  );
}

export function Invitations() {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const query = useCall(api.invitations.list, { org });
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<MadeInvitation>();

  async function close(invitation?: MadeInvitation): Promise<void> {
    if (invitation) setMade(invitation);
    setAdding(false);
    await query.mutate();
  }
  async function revoke(invitation: string): Promise<void> {
    await send(api.invitations.revoke, { org, invitation });
    if (invitation === made?.id) setMade(undefined);
    await query.mutate();
  }
  const add = (
    <Button variant="primary" leadingVisual={PersonAddIcon} onClick={() => setAdding(true)}>
      {t('teams.invitations.add')}
    </Button>
  );
  return (
    <Section title={t('teams.invitations.title')} actions={add}>
      {isAdding && <InvitationForm onDone={close} />}
      {made && (
        <>
          <Banner
            role="status"
            variant={made.mail === 'failed' || made.mail === 'not_set_up' ? 'warning' : 'success'}
            title={t(`teams.invitations.mail.${made.mail}`, { email: made.email })}
            description={t('teams.invitations.once', { days: INVITATION_DAYS })}
          />
          <Output title={t('teams.invitations.link')} text={made.url} />
        </>
      )}
      {!query.data && <NotLoaded query={query} failure={t('teams.invitations.failed')} level="h3" />}
      {query.data?.length === 0 && <EmptyList>{t('teams.invitations.none')}</EmptyList>}
      {query.data?.[0] && (
        <List label={t('teams.invitations.title')}>
          {query.data.map(({ id, email, role, expires_at }) => (
            <li key={id}>
              <Row
                icon={<Tone tone="muted" icon={email ? MailIcon : LinkIcon} />}
                title={<strong>{email ?? t('teams.invitations.link')}</strong>}
                details={
                  <>
                    <span>{t(`teams.roles.${role}.name`)}</span>
                    <Expiry time={expires_at} />
                  </>
                }
                trailing={
                  <ConfirmedButton
                    label={t('teams.revoke')}
                    fullLabel={t('teams.revoke_named', { name: email ?? t('teams.invitations.link') })}
                    consequence={t('teams.invitations.revoke_text')}
                    onConfirm={() => revoke(id)}
                  />
                }
              />
            </li>
          ))}
        </List>
      )}
    </Section>
  );
}
