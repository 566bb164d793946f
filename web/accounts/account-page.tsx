import { DownloadIcon, OrganizationIcon, PersonIcon, PlusIcon } from '@primer/octicons-react';
import { Button, Label, Link as PrimerLink } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type PrivateUser } from '../../src/contract/index.ts';
import { saveFile, send } from '../api/client.ts';
import { useCall, useWholeList } from '../api/queries.ts';
import { useToken } from '../api/token.ts';
import { useAction } from '../api/use-action.ts';
import { reveal } from '../code/reveal.ts';
import { paths } from '../navigation/paths.ts';
import { Shell } from '../navigation/shell.tsx';
import { useSite } from '../site/use-site.ts';
import styles from '../teams/teams.module.css';
import { Blank } from '../ui/blank.tsx';
import { BusyButton, Buttons } from '../ui/fields.tsx';
import { EmptyList, LinkRow, List } from '../ui/list.tsx';
import { DocumentTitle, Fact, Facts, Muted, PageHeading, Section } from '../ui/page.tsx';
import { NotLoaded, Refusal } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import { DeleteAccount } from './delete-account.tsx';
import { useIsOperator } from './use-user.ts';

function Profile({ user }: { user: PrivateUser }) {
  const { t } = useTranslation();
  const address = useSite().data?.support_email;
  return (
    <div>
      <Facts>
        <Fact name={t('form.name')}>{reveal(user.name)}</Fact>
        <Fact name={t('account.email')}>{user.email ?? t('account.no_email')}</Fact>
        <Fact name={t('account.provider')}>{t(`account.providers.${user.auth_provider}`)}</Fact>
        <Fact name={t('account.id')}>
          <code>{user.id}</code>
        </Fact>
      </Facts>
      <Muted>
        {t('account.support')}{' '}
        <PrimerLink inline as={Link} to={address ? `mailto:${address}` : '/contact'}>
          {address ?? t('account.contact')}
        </PrimerLink>
      </Muted>
    </div>
  );
}

function Organisations() {
  const { t } = useTranslation();
  const query = useWholeList(api.organisations.list, {});
  const add = (
    <Button as={Link} to="/organisations/new" leadingVisual={PlusIcon}>
      {t('teams.new.title')}
    </Button>
  );
  return (
    <Section title={t('account.organisations')} actions={add}>
      {!query.data && <NotLoaded query={query} failure={t('account.organisations_failed')} level="h3" />}
      {query.data?.length === 0 && <EmptyList>{t('organisation.none')}</EmptyList>}
      {query.data?.[0] && (
        <List label={t('account.organisations')}>
          {query.data.map(({ organisation: { id, name }, permissions: { role, guest } }) => (
            <LinkRow
              key={id}
              to={paths.organisation({ org: id })}
              icon={<Tone tone="muted" icon={OrganizationIcon} />}
              title={reveal(name)}
              trailing={<Label>{guest ? t('account.guest') : t(`teams.roles.${role}.name`)}</Label>}
            />
          ))}
        </List>
      )}
    </Section>
  );
}

function DataExport() {
  const { t } = useTranslation();
  const save = useAction(async () => {
    const text = JSON.stringify(await send(api.privacy.export, {}), null, 2);
    saveFile('proofline-account.json', new Blob([text], { type: 'application/json' }));
  });
  return (
    <Section title={t('account.data')}>
      <Muted>{t('account.data_text')}</Muted>
      <Refusal title={t('form.failed')} cause={save.failure} />
      <Buttons>
        <BusyButton leadingVisual={DownloadIcon} isBusy={save.isRunning} onClick={save.click}>
          {t('account.export')}
        </BusyButton>
      </Buttons>
    </Section>
  );
}

function Account() {
  const { t } = useTranslation();
  const query = useCall(api.users.getPrivate, { user: '@me' });
  const isOperator = useIsOperator();
  const user = query.data;
  if (!user) return <NotLoaded query={query} failure={t('account.failed')} level="h2" />;
  return (
    <>
      <Profile user={user} />
      <Organisations />
      <DataExport />
      {isOperator ? <Muted>{t('account.operator')}</Muted> : <DeleteAccount name={user.name} />}
    </>
  );
}

function NoAccount() {
  const { t } = useTranslation();
  const signIn = (
    <Button as={Link} to="/login" state={{ return_to: '/account' }} variant="primary">
      {t('site.sign_in')}
    </Button>
  );
  return <Blank level="h2" visual={<PersonIcon size={32} />} title={t('account.not_found')} actions={signIn} />;
}

export function AccountPage() {
  const { t } = useTranslation();
  const isSignedIn = useToken() !== null;
  return (
    <Shell>
      <div className={styles.narrow}>
        <DocumentTitle parts={[t('account.title')]} />
        <PageHeading title={t('account.title')} />
        {isSignedIn ? <Account /> : <NoAccount />}
      </div>
    </Shell>
  );
}
