import { Button, Stack } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { storeToken, useToken } from '../api/token.ts';
import { useAction } from '../api/use-action.ts';
import { showToast } from '../ui/toast-store.ts';
import { Doorway } from './doorway.tsx';

export function LogoutPage() {
  const { t } = useTranslation();
  const { state } = useLocation();
  const isSignedIn = useToken() !== null;
  // The browser forgets the token even if the server can't be told.
  const logout = useAction(
    () => send(api.login.logout, {}).finally(() => storeToken(null)),
    (cause) => showToast('error', t('logout.not_revoked', { cause })),
  );

  // Only our own menu sets this state, so no outside link can lead here.
  if (!isSignedIn || state?.allow_logout !== true) return <Navigate to="/login" replace />;
  return (
    <Doorway title={t('logout.title')}>
      <p>{t('logout.note')}</p>
      <Stack direction="horizontal" gap="condensed" justify="end">
        <Button as={Link} to="/organisations">
          {t('common.cancel')}
        </Button>
        <Button
          variant="danger"
          loading={logout.isRunning}
          loadingAnnouncement={t('common.loading')}
          onClick={logout.click}
        >
          {t('logout.confirm')}
        </Button>
      </Stack>
    </Doorway>
  );
}
