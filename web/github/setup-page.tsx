import { CheckCircleFillIcon } from '@primer/octicons-react';
import { Banner, Button, Stack } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type GitHubSetup } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import styles from '../projects/new-project.module.css';
import { DocumentTitle, Muted, PageHeading, Section } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import { AppForm } from './app-form.tsx';
import { GitHubButton, useInstall } from './github-button.tsx';
import { leaveForGitHub } from './round-trip.ts';

function Done({ children }: { children: ReactNode }) {
  return (
    <p>
      <Tone tone="success" icon={CheckCircleFillIcon} /> {children}
    </p>
  );
}

function IdentityStep({ identity }: Pick<GitHubSetup, 'identity'>) {
  const { t } = useTranslation();
  const link = useAction(async () =>
    leaveForGitHub(await send(api.githubSetup.identityParams, {}), { links_identity: true }),
  );
  return (
    <Section title={t('github_setup.identity.title')}>
      {identity ? (
        <Done>{t('github_setup.identity.done', { name: identity })}</Done>
      ) : (
        <Muted>{t('github_setup.identity.text')}</Muted>
      )}
      <Refusal title={t('integrations.link_failed')} cause={link.failure} />
      <div>
        <GitHubButton action={link} variant={identity ? 'default' : 'primary'}>
          {identity ? t('github_setup.identity.change') : t('github_setup.identity.link')}
        </GitHubButton>
      </div>
    </Section>
  );
}

function InstallStep({ org, isNext }: { org: string; isNext: boolean }) {
  const { t } = useTranslation();
  const install = useInstall(org);
  return (
    <Section title={t('github_setup.install.title')}>
      <Muted>{t('github_setup.install.text')}</Muted>
      <Refusal title={t('integrations.link_failed')} cause={install.failure} />
      <div>
        <GitHubButton action={install} variant={isNext ? 'primary' : 'default'}>
          {t('github_setup.install.action')}
        </GitHubButton>
      </div>
    </Section>
  );
}

function Steps({ setup: { app, identity, public_url, webhook_url } }: { setup: GitHubSetup }) {
  const { t } = useTranslation();
  const org = useCall(api.organisations.list, {}).data?.[0]?.organisation.id;
  // GitHub returns to PUBLIC_URL, and a session doesn't follow a browser to another address.
  if (public_url !== window.location.origin) {
    const description = t('github_setup.wrong_address_text', { address: public_url });
    return <Banner variant="warning" title={t('github_setup.wrong_address')} description={description} />;
  }
  return (
    <>
      <Section title={t('github_setup.app.title')}>
        {app ? (
          <>
            <Done>{t('github_setup.app.done', { name: app.name, id: app.id })}</Done>
            <div>
              <Button as="a" href={app.settings_url}>
                {t('github_setup.app.settings')}
              </Button>
            </div>
          </>
        ) : (
          <AppForm defaultWebhookUrl={webhook_url} />
        )}
      </Section>
      {app && <IdentityStep identity={identity} />}
      {app && org && <InstallStep org={org} isNext={identity !== null} />}
    </>
  );
}

export function GitHubSetupPage() {
  const { t } = useTranslation();
  const setup = useCall(api.githubSetup.get, {});
  return (
    <Shell trail={[{ name: t('github_setup.title'), to: paths.githubSetup }]}>
      <Stack gap="spacious" className={styles.page}>
        <DocumentTitle parts={[t('github_setup.title')]} />
        <PageHeading title={t('github_setup.title')}>{t('github_setup.text')}</PageHeading>
        {setup.data ? (
          <Steps setup={setup.data} />
        ) : (
          <NotLoaded query={setup} failure={t('errors.fetch.setup')} level="h2" />
        )}
      </Stack>
    </Shell>
  );
}
