import { Banner, Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api, type CallResponse } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useCall, useWholeList } from '../api/queries.ts';
import { useAction } from '../api/use-action.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { List, Row } from '../ui/list.tsx';
import { DocumentTitle, PageHeading, Section } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import { GitHubButton, useInstall } from './github-button.tsx';
import { accountIcons, IntegrationRow } from './integration-row.tsx';
import { NeedsGitHub } from './needs-github.tsx';

interface UnlinkedRowProps {
  org: string;
  installation: CallResponse<typeof api.integrations.unlinked>[number];
  onLinked: () => Promise<unknown>;
}

function UnlinkedRow({ org, installation, onLinked }: UnlinkedRowProps) {
  const { t } = useTranslation();
  const { installation_id, account_name: name, account_type: type } = installation;
  const link = useAction(
    () => send(api.integrations.link, { org }, { installation_id }).then(onLinked),
    (cause) => showToast('error', cause),
  );
  const button = (
    <Button loading={link.isRunning} loadingAnnouncement={t('common.loading')} onClick={link.click}>
      {t('integrations.link', { name })}
    </Button>
  );
  return (
    <li>
      <Row
        icon={<Tone tone="muted" icon={accountIcons[type]} />}
        title={<strong>{name}</strong>}
        details={t(`integrations.type.${type}`)}
        trailing={button}
      />
    </li>
  );
}

function Integrations({ org }: { org: string }) {
  const { t } = useTranslation();
  const linked = useWholeList(api.integrations.list, { org });
  const unlinked = useCall(api.integrations.unlinked, { org });
  const install = useInstall(org);
  const reload = () => Promise.all([linked.mutate(), unlinked.mutate()]);
  if (!linked.data) return <NotLoaded query={linked} failure={t('errors.fetch.integrations')} level="h2" />;

  return (
    <>
      <Section
        title={t('integrations.linked')}
        actions={<GitHubButton action={install}>{t('integrations.add')}</GitHubButton>}
      >
        <Refusal title={t('integrations.link_failed')} cause={install.failure} />
        {linked.data.length === 0 ? (
          <Banner
            variant="warning"
            title={t('integrations.none_title')}
            hideTitle
            description={t('integrations.none')}
          />
        ) : (
          <List label={t('integrations.linked')}>
            {linked.data.map((integration) => (
              <IntegrationRow key={integration.id} org={org} integration={integration} onUnlinked={reload} />
            ))}
          </List>
        )}
      </Section>
      {unlinked.data && unlinked.data.length > 0 && (
        <Section title={t('integrations.unlinked')}>
          <List label={t('integrations.unlinked')}>
            {unlinked.data.map((installation) => (
              <UnlinkedRow key={installation.installation_id} org={org} installation={installation} onLinked={reload} />
            ))}
          </List>
        </Section>
      )}
    </>
  );
}

export function IntegrationsPage() {
  const { t } = useTranslation();
  const { id: org, name } = useOrganisation();
  return (
    <>
      <DocumentTitle parts={[t('integrations.title'), name]} />
      <PageHeading title={t('integrations.title')}>{t('integrations.text')}</PageHeading>
      <NeedsGitHub>
        <Integrations org={org} />
      </NeedsGitHub>
    </>
  );
}
