import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useRouteError } from 'react-router-dom';
import { SWRConfig } from 'swr';
import { messageOf } from '../api/errors.ts';
import { queryDefaults } from '../api/queries.ts';
import { useToken } from '../api/token.ts';
import { ErrorView } from '../ui/states.tsx';
import { Toasts } from '../ui/toasts.tsx';

export function Root() {
  return (
    <>
      <Outlet />
      <Toasts />
      <ScrollRestoration />
    </>
  );
}

/** Each session has its own cache, so that nothing loaded for one user is shown to the next. */
export function SessionCache() {
  return (
    <SWRConfig key={useToken()} value={{ ...queryDefaults, provider: () => new Map() }}>
      <Outlet />
    </SWRConfig>
  );
}

/** Shown when a page throws, or when its code can't be fetched, as after an upgrade of the server. */
export function Crashed() {
  const { t } = useTranslation();
  const cause = t('errors.page', { cause: messageOf(useRouteError()) });
  return (
    <main>
      <ErrorView level="h1" title={t('errors.generic')} cause={cause} onRetry={() => window.location.reload()} />
    </main>
  );
}
