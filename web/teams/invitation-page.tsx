import { Button } from '@primer/react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { api, INVITATION_PATH, LOGIN_LINK_PARAMETER } from '../../src/contract/index.ts';
import { Doorway } from '../accounts/doorway.tsx';
import { useUser } from '../accounts/use-user.ts';
import { send } from '../api/client.ts';
import { isTemporary } from '../api/errors.ts';
import { useToken } from '../api/token.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { BusyButton } from '../ui/fields.tsx';
import { Muted } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { pendingInvitation } from './pending-invitation.ts';
import { useOrganisationsRefresh } from './use-organisations.ts';

function NoOffer({ cause }: { cause: 'spent' | 'missing' }) {
  const { t } = useTranslation();
  return (
    <>
      <p>{t(`teams.join.${cause}`)}</p>
      <Button as={Link} to="/organisations">
        {t('not_found.home')}
      </Button>
    </>
  );
}

function Offer({ token }: { token: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const user = useUser();
  const refresh = useOrganisationsRefresh();
  const query = useSWRImmutable(['invitation', token], () => send(api.invitations.preview, {}, { token }));
  const isSpent = Boolean(query.error) && !isTemporary(query.error);
  const isShown = isSpent || query.data !== undefined;
  useEffect(() => {
    if (isShown) pendingInvitation.forget();
  }, [isShown]);
  const accept = useAction(async () => {
    const { id: org, name } = await send(api.invitations.accept, {}, { token });
    await refresh(org);
    showToast('success', t('teams.join.joined', { name }));
    await navigate(paths.organisation({ org }), { replace: true });
  });
  if (isSpent) return <NoOffer cause="spent" />;
  if (!query.data) return <NotLoaded query={query} failure={t('teams.join.failed')} level="h2" />;

  const { organisation, role, invited_by, is_member } = query.data;
  const name = reveal(organisation.name);
  if (is_member) {
    return (
      <>
        <p>{t('teams.join.already', { name })}</p>
        <Button as={Link} to={paths.organisation({ org: organisation.id })}>
          {t('not_found.home')}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{t('teams.join.offer', { inviter: reveal(invited_by), name })}</p>
      <p>
        <strong>{t(`teams.roles.${role}.name`)}</strong> · {t(`teams.roles.${role}.text`)}
      </p>
      <Refusal title={t('form.failed')} cause={accept.failure} />
      <BusyButton block variant="primary" isBusy={accept.isRunning} onClick={accept.click}>
        {t('teams.join.accept')}
      </BusyButton>
      <Button as={Link} to="/organisations">
        {t('teams.join.later')}
      </Button>
      {user && <Muted>{t('navigation.signed_in_as', { name: user.name })}</Muted>}
    </>
  );
}

export function InvitationPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const inAddress = new URLSearchParams(useLocation().hash.slice(1)).get(LOGIN_LINK_PARAMETER);
  const [token, setToken] = useState(() => inAddress ?? pendingInvitation.read());
  const isSignedIn = useToken() !== null;
  useEffect(() => {
    if (!inAddress) return;
    pendingInvitation.keep(inAddress);
    setToken(inAddress);
    // Out of the address bar and the history.
    navigate(INVITATION_PATH, { replace: true });
  }, [inAddress, navigate]);

  return (
    <Doorway title={t('teams.join.title')}>
      {!token && <NoOffer cause="missing" />}
      {token && isSignedIn && <Offer key={token} token={token} />}
      {token && !isSignedIn && (
        <>
          <p>{t('teams.join.sign_in_first')}</p>
          <Button as={Link} to="/login" state={{ return_to: INVITATION_PATH }} variant="primary">
            {t('teams.join.sign_in')}
          </Button>
        </>
      )}
    </Doorway>
  );
}
