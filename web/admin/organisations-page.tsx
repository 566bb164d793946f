import { OrganizationIcon } from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AdminOrganisation, api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { usePages } from '../api/queries.ts';
import { GrantForm } from '../billing/grant-form.tsx';
import { reveal } from '../code/reveal.ts';
import { Row } from '../ui/list.tsx';
import { Dated } from '../ui/time.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './admin.module.css';
import { OwnerForm } from './owner-form.tsx';
import { AdminHeading, AdminList, SearchBox, useSearch } from './parts.tsx';
import { TierForm } from './tier-form.tsx';

function OrganisationRow({ organisation, onChange }: { organisation: AdminOrganisation; onChange: () => unknown }) {
  const { t } = useTranslation();
  const { id, name, tier, limits, members, has_owner, projects_used, balance, created_at } = organisation;
  const [open, setOpen] = useState<'edit_tier' | 'grant' | 'appoint'>();
  async function close() {
    await onChange();
    setOpen(undefined);
  }

  const details = (
    <>
      <span>{t('admin.organisations.members', { count: members })}</span>
      <span>
        {t('admin.organisations.codebases', { count: projects_used })}{' '}
        {limits.projects !== null && t('admin.organisations.allowed', { most: limits.projects })}
      </span>
      <span>{t('admin.organisations.balance', { amount: formatUsd(balance) })}</span>
      <Dated event="created" time={created_at} />
    </>
  );
  const toggle = (form: NonNullable<typeof open>, label: string) => (
    <Button size="small" aria-expanded={open === form} onClick={() => setOpen(open === form ? undefined : form)}>
      {label}
    </Button>
  );
  const trailing = (
    <>
      <Label variant={tier && tier !== 'free' ? 'done' : 'secondary'}>
        {tier ? t(`landing.pricing.${tier}.name`) : t('admin.organisations.no_limits')}
      </Label>
      {!has_owner && <Label variant="attention">{t('admin.organisations.no_owner')}</Label>}
      {!has_owner && toggle('appoint', t('admin.organisations.appoint'))}
      {toggle('edit_tier', t('admin.organisations.edit_tier'))}
      {toggle('grant', t('admin.organisations.grant'))}
    </>
  );
  return (
    <>
      <Row
        icon={<Tone tone="muted" icon={OrganizationIcon} />}
        title={<strong>{reveal(name)}</strong>}
        details={details}
        trailing={trailing}
      />
      {open && (
        <div className={styles.editor}>
          {open === 'grant' && <GrantForm org={id} onGranted={close} />}
          {open === 'edit_tier' && <TierForm organisation={organisation} onEnd={close} />}
          {open === 'appoint' && <OwnerForm org={id} onEnd={close} />}
        </div>
      )}
    </>
  );
}

export function OrganisationsPage() {
  const { t } = useTranslation();
  const organisations = usePages(api.admin.listOrganisations, {}, { query: { q: useSearch(), limit: 30 } });
  return (
    <>
      <AdminHeading page="organisations" />
      <SearchBox label={t('admin.organisations.search')} />
      <AdminList
        page="organisations"
        pages={organisations}
        row={(organisation) => <OrganisationRow organisation={organisation} onChange={organisations.mutate} />}
      />
    </>
  );
}
