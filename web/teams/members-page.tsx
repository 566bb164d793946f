import { MarkGithubIcon, PersonIcon } from '@primer/octicons-react';
import { ActionList, ActionMenu, Label } from '@primer/react';
import { Trans, useTranslation } from 'react-i18next';
import { api, type Member, type Role, roleSchema } from '../../src/contract/index.ts';
import { useUser } from '../accounts/use-user.ts';
import { send } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import { usePages } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { List, Row, ShowMore } from '../ui/list.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { Invitations } from './invitations.tsx';
import { useOrganisationsRefresh } from './use-organisations.ts';

interface Props {
  member: Member;
  onChange: () => Promise<unknown>;
}

function RoleMenu({ member: { user, role }, onChange }: Props) {
  const { t } = useTranslation();
  const { id: org } = useOrganisation();
  const change = (wanted: Role) =>
    send(api.members.setRole, { org, member: user.id }, { role: wanted })
      .then(onChange)
      .then(
        () => showToast('success', t('form.saved')),
        (error) => showToast('error', messageOf(error)),
      );
  const name = t(`teams.roles.${role}.name`);
  return (
    <ActionMenu>
      <ActionMenu.Button size="small" aria-label={t('teams.members.role_of', { role: name, name: user.name })}>
        {name}
      </ActionMenu.Button>
      <ActionMenu.Overlay align="end" width="medium">
        <ActionList selectionVariant="single">
          {roleSchema.options.map((each) => (
            <ActionList.Item key={each} selected={each === role} onSelect={() => change(each)}>
              {t(`teams.roles.${each}.name`)}
              <ActionList.Description variant="block">{t(`teams.roles.${each}.text`)}</ActionList.Description>
            </ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}

function MemberRow({ member, isSelf, onChange }: Props & { isSelf: boolean }) {
  const { t } = useTranslation();
  const { id: org, permissions } = useOrganisation();
  const { user, role, from_github, created_at } = member;
  const controls = (
    <>
      <RoleMenu member={member} onChange={onChange} />
      {!isSelf && (
        <ConfirmedButton
          label={t('teams.members.remove')}
          fullLabel={t('form.remove', { name: user.name })}
          consequence={t('teams.members.remove_text')}
          onConfirm={() => send(api.members.remove, { org, member: user.id }).then(onChange)}
        />
      )}
    </>
  );
  return (
    <li>
      <Row
        icon={<Tone tone="muted" icon={from_github ? MarkGithubIcon : PersonIcon} />}
        title={
          <>
            <strong>{reveal(user.name)}</strong> {isSelf && <Label>{t('teams.members.you')}</Label>}
          </>
        }
        details={
          <span>
            {from_github ? (
              t('teams.members.from_github')
            ) : (
              <Trans i18nKey={'teams.members.joined'} components={{ time: <TimeAgo time={created_at} /> }} />
            )}
          </span>
        }
        trailing={
          permissions.role === 'owner' && !from_github ? controls : <Label>{t(`teams.roles.${role}.name`)}</Label>
        }
      />
    </li>
  );
}

export function MembersPage() {
  const { t } = useTranslation();
  const { id: org, name, permissions } = useOrganisation();
  const self = useUser()?.id;
  const refresh = useOrganisationsRefresh();
  const members = usePages(api.members.list, { org });
  // An owner may have changed their own role.
  const reload = () => Promise.all([members.mutate(), refresh(org)]);
  return (
    <>
      <DocumentTitle parts={[t('teams.members.title'), name]} />
      <PageHeading title={t('teams.members.title')}>{t('teams.members.text')}</PageHeading>
      {members.data ? (
        <List label={t('teams.members.title')}>
          {members.data.map((member) => (
            <MemberRow key={member.user.id} member={member} isSelf={member.user.id === self} onChange={reload} />
          ))}
        </List>
      ) : (
        <NotLoaded query={members} failure={t('teams.members.failed')} level="h2" />
      )}
      <ShowMore pages={members} />
      {permissions.role === 'owner' && <Invitations />}
    </>
  );
}
