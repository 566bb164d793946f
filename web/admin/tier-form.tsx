import { Checkbox, FormControl, Select } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type AdminOrganisation, api, tierSchema } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { CardForm, Fields, TextField } from '../ui/fields.tsx';
import { showToast } from '../ui/toast-store.ts';

function Tick({ label, checked, onChange }: { label: string; checked: boolean; onChange: (checked: boolean) => void }) {
  return (
    <FormControl>
      <Checkbox checked={checked} onChange={({ target }) => onChange(target.checked)} />
      <FormControl.Label>{label}</FormControl.Label>
    </FormControl>
  );
}

export function TierForm({ organisation, onEnd }: { organisation: AdminOrganisation; onEnd: () => unknown }) {
  const { t } = useTranslation();
  const own = organisation.tier === 'enterprise' ? organisation.limits : undefined;
  const [tier, setTier] = useState(organisation.is_default ? null : organisation.tier);
  const [projects, setProjects] = useState(String(own?.projects ?? ''));
  const [priority, setPriority] = useState(String(own?.queue_priority ?? 1));
  const [isDaily, setDaily] = useState(own?.schedule !== 'weekly');
  const [isAdvanced, setAdvanced] = useState(own?.advanced_model ?? true);

  const save = useAction(async () => {
    const limits = {
      projects: projects === '' ? null : Number(projects),
      queue_priority: Number(priority),
      schedule: isDaily ? 'daily' : 'weekly',
      advanced_model: isAdvanced,
    } as const;
    await send(api.tiers.set, { org: organisation.id }, tier === 'enterprise' ? { tier, limits } : { tier });
    showToast('success', t('form.saved'));
    await onEnd();
  });

  return (
    <CardForm label={t('admin.organisations.edit_tier')} save={save} onCancel={onEnd}>
      <FormControl>
        <FormControl.Label>{t('admin.organisations.tier')}</FormControl.Label>
        <Select value={tier ?? ''} onChange={({ target }) => setTier(tierSchema.safeParse(target.value).data ?? null)}>
          <Select.Option value="">{t('admin.organisations.default')}</Select.Option>
          {tierSchema.options.map((name) => (
            <Select.Option key={name} value={name}>
              {t(`landing.pricing.${name}.name`)}
            </Select.Option>
          ))}
        </Select>
      </FormControl>
      {tier === 'enterprise' && (
        <Fields columns>
          <TextField
            type="number"
            label={t('admin.organisations.projects')}
            hint={t('admin.organisations.projects_hint')}
            value={projects}
            onChange={setProjects}
          />
          <TextField
            type="number"
            label={t('admin.organisations.priority')}
            hint={t('admin.organisations.priority_hint')}
            value={priority}
            onChange={setPriority}
          />
          <Tick label={t('admin.organisations.daily')} checked={isDaily} onChange={setDaily} />
          <Tick label={t('admin.organisations.advanced')} checked={isAdvanced} onChange={setAdvanced} />
        </Fields>
      )}
    </CardForm>
  );
}
