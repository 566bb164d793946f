import { Button } from '@primer/react';
import { t } from 'i18next';
import { useState } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { Doorway } from '../accounts/doorway.tsx';
import { send } from '../api/client.ts';
import { storeToken } from '../api/token.ts';
import { paths } from '../navigation/paths.ts';
import { showToast } from '../ui/toast-store.ts';
import { Callback } from './callback.tsx';
import { checkArrival, type Trip } from './round-trip.ts';

async function finishLogin(query: URLSearchParams, trip: Trip | undefined): Promise<string> {
  const arrival = checkArrival(query, trip);
  if (arrival.problem) throw new Error(t(`login.callbacks.github.${arrival.problem}`));
  if (trip?.links_identity) {
    await send(api.githubSetup.linkIdentity, {}, arrival);
    showToast('success', t('github_setup.identity.success'));
    return paths.githubSetup;
  }
  storeToken((await send(api.githubLogin.authorize, {}, arrival)).token);
  showToast('success', t('login.success'));
  return trip?.return_to ?? '/organisations';
}

export function LoginCallbackPage() {
  const retryAt = (trip: Trip | undefined) => (trip?.links_identity ? paths.githubSetup : '/login');
  return <Callback title={t('login.title')} failure={t('login.failed')} finish={finishLogin} retryAt={retryAt} />;
}

function installationIn(query: URLSearchParams): number | undefined {
  const id = query.get('installation_id');
  if (id === null && query.get('setup_action') === 'request') return undefined;
  if (id === null) throw new Error(t('integrations.callbacks.github.installation_id_missing'));
  if (!/^\d{1,15}$/.test(id)) throw new Error(t('integrations.callbacks.github.installation_id_invalid'));
  return Number(id);
}

async function finishInstall(query: URLSearchParams, trip: Trip | undefined): Promise<string> {
  const arrival = checkArrival(query, trip);
  if (arrival.problem) throw new Error(t(`integrations.callbacks.github.${arrival.problem}`));
  const org = trip?.organisation_id;
  if (!org) throw new Error(t('integrations.callbacks.github.state_mismatch'));
  const linked = await send(
    api.integrations.authorize,
    { org },
    { ...arrival, installation_id: installationIn(query) },
  );
  showToast('success', t(`integrations.success.${linked.state}`));
  return paths.integrations({ org: linked.organisation_id });
}

export function IntegrationCallbackPage() {
  const [query] = useState(useSearchParams()[0]);
  // An owner who approves a request, or who installs from GitHub's own pages, began no trip here.
  if (query.has('setup_action') && !query.has('state')) {
    const outcome = query.get('setup_action') === 'request' ? 'requested' : 'installed';
    return (
      <Doorway title={t('integrations.linking')}>
        <p>{t(`integrations.from_github.${outcome}`)}</p>
        <Button as={Link} to="/organisations" variant="primary" replace>
          {t('integrations.from_github.continue')}
        </Button>
      </Doorway>
    );
  }
  return (
    <Callback
      title={t('integrations.linking')}
      failure={t('integrations.link_failed')}
      finish={finishInstall}
      retryAt={(trip) => (trip?.organisation_id ? paths.integrations({ org: trip.organisation_id }) : '/organisations')}
    />
  );
}

async function finishSetup(query: URLSearchParams, trip: Trip | undefined): Promise<string> {
  const arrival = checkArrival(query, trip);
  if (arrival.problem) throw new Error(t('github_setup.app.interrupted'));
  await send(api.githubSetup.finish, {}, arrival);
  showToast('success', t('github_setup.app.success'));
  return paths.githubSetup;
}

export function SetupCallbackPage() {
  return (
    <Callback
      title={t('github_setup.title')}
      failure={t('github_setup.app.failed')}
      finish={finishSetup}
      retryAt={() => paths.githubSetup}
    />
  );
}
