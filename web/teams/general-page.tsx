import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { BusyButton, Buttons, Fields, TextField } from '../ui/fields.tsx';
import { DocumentTitle, Fact, Facts, PageHeading } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { ConfirmedButton } from './confirmed-button.tsx';
import { DangerRow, DangerZone, DeletionButton } from './danger-zone.tsx';
import { useOrganisationsRefresh } from './use-organisations.ts';

function RenameForm() {
  const { t } = useTranslation();
  const { id: org, name: saved } = useOrganisation();
  const refresh = useOrganisationsRefresh();
  const [name, setName] = useState(saved);
  const rename = useAction(async () => {
    await send(api.teams.rename, { org }, { name });
    await refresh(org);
    showToast('success', t('form.saved'));
  });
  return (
    <form onSubmit={rename.submit}>
      <Fields>
        <TextField required label={t('teams.general.name')} value={name} onChange={setName} />
        <Refusal title={t('form.failed')} cause={rename.failure} />
        <Buttons>
          <BusyButton type="submit" isBusy={rename.isRunning}>
            {t('teams.general.rename')}
          </BusyButton>
        </Buttons>
      </Fields>
    </form>
  );
}

export function GeneralPage() {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const refresh = useOrganisationsRefresh();
  const { id: org, name, balance, permissions } = useOrganisation();
  const { role } = permissions;

  async function exit(call: typeof api.teams.leave | typeof api.privacy.deleteOrganisation, message: string) {
    await send(call, { org });
    await refresh();
    showToast('success', message);
    await navigate('/organisations');
  }
  const consequences = [
    t('teams.general.delete_projects'),
    t('teams.general.delete_people'),
    ...(BigInt(balance) > 0n ? [t('teams.general.delete_credit', { balance: formatUsd(balance) })] : []),
    t('teams.general.delete_ledger'),
  ];
  return (
    <>
      <DocumentTitle parts={[t('teams.settings'), name]} />
      <PageHeading title={t('teams.general.title')} />
      {role === 'owner' && <RenameForm />}
      <Facts>
        <Fact name={t('teams.general.your_role')}>
          <strong>{t(`teams.roles.${role}.name`)}</strong> · {t(`teams.roles.${role}.text`)}
        </Fact>
        <Fact name={t('teams.general.id')}>
          <code>{org}</code>
        </Fact>
      </Facts>
      <DangerZone>
        <DangerRow title={t('teams.general.leave_title')} text={t('teams.general.leave_text')}>
          <ConfirmedButton
            size="medium"
            label={t('teams.general.leave')}
            fullLabel={t('teams.general.leave_named', { name })}
            consequence={t('teams.general.leave_text')}
            onConfirm={() => exit(api.teams.leave, t('teams.general.left', { name }))}
          />
        </DangerRow>
        {role === 'owner' && (
          <DangerRow title={t('teams.general.delete_title')} text={t('form.delete_text')}>
            <DeletionButton
              label={t('teams.general.delete')}
              name={name}
              consequences={consequences}
              onDelete={() => exit(api.privacy.deleteOrganisation, t('teams.general.deleted', { name }))}
            />
          </DangerRow>
        )}
      </DangerZone>
    </>
  );
}
