import { OrganizationIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link, Navigate } from 'react-router-dom';
import { api, INVITATION_PATH } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { pendingInvitation } from '../teams/pending-invitation.ts';
import { Blank } from '../ui/blank.tsx';
import { NotLoaded } from '../ui/states.tsx';

export function FirstOrganisation() {
  const { t } = useTranslation();
  const query = useCall(api.organisations.list, {});
  const first = query.data?.[0];
  if (pendingInvitation.read()) return <Navigate to={INVITATION_PATH} replace />;
  if (first) return <Navigate to={paths.organisation({ org: first.organisation.id })} replace />;
  return (
    <Shell>
      {query.data ? (
        <Blank
          level="h1"
          visual={<OrganizationIcon size={32} />}
          title={t('organisation.none')}
          actions={
            <Button as={Link} to="/organisations/new" variant="primary">
              {t('teams.new.title')}
            </Button>
          }
        >
          {t('organisation.none_text')}
        </Blank>
      ) : (
        <NotLoaded query={query} failure={t('errors.fetch.organisation')} />
      )}
    </Shell>
  );
}
