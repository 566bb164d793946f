import { useTranslation } from 'react-i18next';
import { Outlet } from 'react-router-dom';
import { api, userPermissions } from '../../src/contract/index.ts';
import { useUser } from '../accounts/use-user.ts';
import { useCall } from '../api/queries.ts';
import { Shell } from '../navigation/shell.tsx';
import { useSite } from '../site/use-site.ts';
import { NotLoaded } from '../ui/states.tsx';
import { GatePage } from './gate-page.tsx';

/** Shows the pages under it to those who have been let in. The API makes the same check. */
export function BetaGate() {
  const { t } = useTranslation();
  const site = useSite();
  const isAllowed = ((useUser()?.permissions ?? 0) & userPermissions.waitlist_allowed) !== 0;
  // The copy from the last visit may let someone through, but never shuts them out.
  const user = useCall(api.users.getPrivate, { user: '@me' });
  if (isAllowed || site.data?.beta_gate === false) return <Outlet />;
  return (
    <Shell>
      {user.data && site.data ? (
        <GatePage email={user.data.email ?? undefined} onPassed={() => user.mutate()} />
      ) : (
        <NotLoaded query={user.data ? site : user} failure={t('gate.not_loaded')} />
      )}
    </Shell>
  );
}
