import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type TokenScope, tokenScopes } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { CardForm, Fields, TextField } from '../ui/fields.tsx';
import { OneOf, SomeOf } from './choices.tsx';

const LIFETIMES_IN_DAYS = [7, 30, 90, 365];

export function TokenForm({ onDone }: { onDone: (made?: { id: string; token: string }) => Promise<unknown> }) {
  const { t } = useTranslation();
  const { id: org, permissions } = useOrganisation();
  const [name, setName] = useState('');
  const [days, setDays] = useState('90');
  const [scopes, setScopes] = useState<TokenScope[]>(['read']);
  const save = useAction(async () =>
    onDone(await send(api.apiTokens.create, { org }, { name, scopes, expires_in_days: Number(days) || null })),
  );
  const lifetimes = [
    ...LIFETIMES_IN_DAYS.map((each) => ({ value: String(each), label: t('teams.tokens.days', { days: each }) })),
    { value: '', label: t('teams.expiry.never') },
  ];
  const options = tokenScopes.map((value) => ({
    value,
    label: value,
    hint: t(`teams.tokens.scope.${value}`),
    disabled: value === 'read' || permissions.role === 'viewer',
  }));
  return (
    <CardForm label={t('teams.tokens.add')} save={save} saveLabel={t('teams.tokens.create')} onCancel={() => onDone()}>
      <Fields columns>
        <TextField required label={t('form.name')} hint={t('teams.tokens.name_hint')} value={name} onChange={setName} />
        <OneOf label={t('teams.tokens.expiry')} options={lifetimes} value={days} onChange={setDays} />
      </Fields>
      <SomeOf label={t('teams.tokens.scopes')} options={options} value={scopes} onChange={setScopes} />
    </CardForm>
  );
}
