import { KeyIcon, PlusIcon } from '@primer/octicons-react';
import { Banner, Button } from '@primer/react';
import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { type ApiToken, api, pathOf } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { usePages } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { EmptyList, List, Row, ShowMore } from '../ui/list.tsx';
import { Output } from '../ui/output.tsx';
import { DocumentTitle, PageHeading } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { Tone } from '../ui/tone.tsx';
import { ConfirmedButton } from './confirmed-button.tsx';
import { Expiry } from './expiry.tsx';
import { TokenForm } from './token-form.tsx';

function TokenRow({ token, onRevoke }: { token: ApiToken; onRevoke: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const { name, scopes, user, expires_at, last_used_at } = token;
  const details = (
    <>
      <code translate="no">{scopes.join(', ')}</code>
      <span>{t('teams.tokens.acts_as', { name: user.name })}</span>
      <Expiry time={expires_at} />
      <span>
        {last_used_at ? (
          <Trans i18nKey={'teams.tokens.used'} components={{ time: <TimeAgo time={last_used_at} /> }} />
        ) : (
          t('teams.tokens.unused')
        )}
      </span>
    </>
  );
  const revoke = (
    <ConfirmedButton
      label={t('teams.revoke')}
      fullLabel={t('teams.revoke_named', { name })}
      consequence={t('teams.tokens.revoke_text')}
      onConfirm={onRevoke}
    />
  );
  return (
    <li>
      <Row
        icon={<Tone tone="muted" icon={KeyIcon} />}
        title={<strong>{reveal(name)}</strong>}
        details={details}
        trailing={revoke}
      />
    </li>
  );
}

export function TokensPage() {
  const { t } = useTranslation();
  const { id: org, name } = useOrganisation();
  const tokens = usePages(api.apiTokens.list, { org });
  const [isAdding, setAdding] = useState(false);
  const [made, setMade] = useState<{ id: string; token: string }>();

  async function close(token?: typeof made): Promise<void> {
    if (token) setMade(token);
    setAdding(false);
    await tokens.mutate();
  }
  async function revoke(apiToken: string): Promise<void> {
    await send(api.apiTokens.revoke, { org, apiToken });
    if (apiToken === made?.id) setMade(undefined);
    await tokens.mutate();
  }
  const add = (
    <Button variant="primary" leadingVisual={PlusIcon} onClick={() => setAdding(true)}>
      {t('teams.tokens.add')}
    </Button>
  );
  const example = `curl -H "Authorization: Bearer $TOKEN" ${location.origin}${pathOf(api.projects.list, { org })}`;
  return (
    <>
      <DocumentTitle parts={[t('teams.tokens.title'), name]} />
      <PageHeading title={t('teams.tokens.title')} actions={add}>
        {t('teams.tokens.text')}
      </PageHeading>
      {isAdding && <TokenForm onDone={close} />}
      {made && (
        <>
          <Banner role="status" variant="success" title={t('teams.tokens.made')} description={t('teams.tokens.once')} />
          <Output title={t('teams.tokens.yours')} text={made.token} />
          <Output title={t('teams.tokens.example')} text={example} />
        </>
      )}
      {!tokens.data && <NotLoaded query={tokens} failure={t('teams.tokens.failed')} level="h2" />}
      {tokens.data?.length === 0 && <EmptyList>{t('teams.tokens.none')}</EmptyList>}
      {tokens.data?.[0] && (
        <List label={t('teams.tokens.title')}>
          {tokens.data.map((token) => (
            <TokenRow key={token.id} token={token} onRevoke={() => revoke(token.id)} />
          ))}
        </List>
      )}
      <ShowMore pages={tokens} />
    </>
  );
}
