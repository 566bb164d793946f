import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { ErrorView, NotLoaded } from '../ui/states.tsx';

export function FirstOrganisation() {
  const { t } = useTranslation();
  const query = useCall(api.organisations.list, {});
  const first = query.data?.[0];
  if (first) return <Navigate to={paths.organisation({ org: first.organisation.id })} replace />;
  return (
    <Shell>
      {query.data ? (
        <ErrorView
          level="h1"
          title={t('organisation.none')}
          cause={t('organisation.none_text')}
          onRetry={query.mutate}
        />
      ) : (
        <NotLoaded query={query} failure={t('errors.fetch.organisation')} />
      )}
    </Shell>
  );
}
