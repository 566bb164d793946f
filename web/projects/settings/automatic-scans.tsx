import { Checkbox, FormControl, Radio, RadioGroup } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type ProjectChanges, type ProjectSchedule } from '../../../src/contract/index.ts';
import { formatUsd, parseDollars, UNITS_PER_CENT } from '../../../src/contract/money.ts';
import { useCall } from '../../api/queries.ts';
import { useUpdateProject } from '../../deployment/use-update-project.ts';
import { TextField } from '../../ui/fields.tsx';
import { NotLoaded } from '../../ui/states.tsx';
import { useProject } from '../project-layout.tsx';
import { SettingsForm } from './settings-form.tsx';

const SCHEDULES = [null, 'weekly', 'daily'] as const;

function useScheduleNote({ runs, next_at }: Partial<ProjectSchedule> = {}): string {
  const { t, i18n } = useTranslation();
  const { project } = useProject();
  if (!next_at) return t('project_settings.schedule.hint');
  const time = new Date(next_at).toLocaleString(i18n.language, { dateStyle: 'full', timeStyle: 'short' });
  return runs === project.schedule
    ? t('project_settings.schedule.next', { time })
    : t('project_settings.schedule.slowed', { time });
}

export function AutomaticScans({ canEdit }: { canEdit: boolean }) {
  const { t } = useTranslation();
  const { project, params } = useProject();
  const updateProject = useUpdateProject();
  const query = useCall(api.projects.getSchedule, params);
  const note = useScheduleNote(query.data);
  const [changes, setChanges] = useState<Pick<ProjectChanges, 'schedule' | 'scan_on_push'>>({});
  const [budget, setBudget] = useState<string>();
  if (!query.data) return <NotLoaded query={query} failure={t('project_settings.schedule.not_loaded')} level="h3" />;

  const shown = { ...project, ...changes };
  const allowsDaily = query.data.most_often === 'daily';

  function toUnits(typed: string): string {
    const { cents } = parseDollars(typed.trim() || '0');
    if (cents === undefined) throw new Error(t('project_settings.budget.invalid'));
    return String(cents * UNITS_PER_CENT);
  }

  async function save(): Promise<void> {
    await updateProject({ ...changes, automatic_budget: budget === undefined ? undefined : toUnits(budget) });
    await query.mutate();
    setChanges({});
    setBudget(undefined);
  }

  return (
    <SettingsForm label={t('project_settings.automatic.title')} canEdit={canEdit} onSave={save}>
      {project.code_provider === 'github' && (
        <FormControl>
          <Checkbox
            checked={shown.scan_on_push}
            onChange={({ target }) => setChanges({ ...changes, scan_on_push: target.checked })}
          />
          <FormControl.Label>{t('project_settings.automatic.on_push')}</FormControl.Label>
          <FormControl.Caption>{t('project_settings.automatic.on_push_hint')}</FormControl.Caption>
        </FormControl>
      )}
      <RadioGroup name="schedule">
        <RadioGroup.Label>{t('project_settings.schedule.label')}</RadioGroup.Label>
        <RadioGroup.Caption>{note}</RadioGroup.Caption>
        {SCHEDULES.map((schedule) => {
          const isPastTier = schedule === 'daily' && !allowsDaily;
          return (
            <FormControl key={schedule} disabled={isPastTier}>
              <Radio
                value={schedule ?? ''}
                checked={shown.schedule === schedule}
                onChange={() => setChanges({ ...changes, schedule })}
              />
              <FormControl.Label>{t(`project_settings.schedule.${schedule ?? 'off'}`)}</FormControl.Label>
              {isPastTier && <FormControl.Caption>{t('project_settings.schedule.past_tier')}</FormControl.Caption>}
            </FormControl>
          );
        })}
      </RadioGroup>
      <TextField
        label={t('project_settings.budget.label')}
        hint={t('project_settings.budget.hint')}
        value={budget ?? formatUsd(project.automatic_budget, 'exact')}
        onChange={setBudget}
      />
    </SettingsForm>
  );
}
