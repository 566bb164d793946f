import { useTranslation } from 'react-i18next';
import { Outlet, ScrollRestoration, useRouteError } from 'react-router-dom';
import { messageOf } from '../api/errors.ts';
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
