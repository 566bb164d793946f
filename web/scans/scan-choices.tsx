import { Banner, FormControl, Radio, RadioGroup, TextInput } from '@primer/react';
import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { type AgentOptions, api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { Muted } from '../ui/page.tsx';
import { tidyBudget } from './custom-budget.ts';
import { type Preset, presetNames, sizeOf } from './presets.ts';

export type Choice = 'free' | Preset | 'custom';

/** The most that each preset can cost, in their order. */
function useCosts(isWanted: boolean) {
  const { project, params } = useProject();
  const sizes = presetNames.map((preset) => sizeOf(preset, project));
  return useSWR(isWanted ? ['scan-costs', params, sizes] : null, () =>
    Promise.all(sizes.map(async (size) => (await send(api.scans.cost, params, size)).scan_cost)),
  );
}

function Notice({ title, text }: { title: string; text: string }) {
  return <Banner variant="info" title={title} description={text} />;
}

interface Props {
  options: AgentOptions;
  choice: Choice;
  onChoose: (choice: Choice) => void;
  /** In dollars, as typed. */
  budget: string;
  onBudget: (budget: string) => void;
}

export function ScanChoices({ options: { model, may_spend }, choice, onChoose, budget, onBudget }: Props) {
  const { t } = useTranslation();
  const { project } = useProject();
  const { balance, permissions } = useOrganisation();
  const hasAgents = model !== null && may_spend;
  const costs = useCosts(hasAgents);

  function describe(preset: Preset, cost: string | undefined): string {
    const { num_agents: agents, max_steps: steps } = sizeOf(preset, project);
    const size = t('start_scan.size', { agents, steps });
    if (!hasAgents || costs.error) return size;
    if (cost === undefined) return `${size} ${t('start_scan.cost_loading')}`;
    return `${size} ${cost === '0' ? t('start_scan.no_cost') : t('start_scan.cost', { cost: formatUsd(cost) })}`;
  }
  const captions: [Choice, string][] = [
    ['free', t('start_scan.free_text')],
    ...presetNames.map((preset, index): [Choice, string] => [preset, describe(preset, costs.data?.[index])]),
    ['custom', t('start_scan.custom_text')],
  ];

  return (
    <>
      {model === null && <Notice title={t('start_scan.no_model')} text={t('start_scan.no_model_text')} />}
      {model !== null && !may_spend && (
        <Notice title={t('start_scan.no_spending')} text={t('start_scan.no_spending_text')} />
      )}
      {costs.error && (
        <Banner
          variant="critical"
          role="alert"
          title={t('start_scan.cost_failed', { cause: messageOf(costs.error) })}
        />
      )}
      <RadioGroup name="depth" onChange={(value) => onChoose(value as Choice)}>
        <RadioGroup.Label>{t('start_scan.depth')}</RadioGroup.Label>
        {captions.map(([each, caption]) => (
          <FormControl key={each} disabled={each !== 'free' && !hasAgents}>
            <Radio value={each} checked={each === choice} />
            <FormControl.Label>{t(`start_scan.choice.${each}`)}</FormControl.Label>
            <FormControl.Caption>{caption}</FormControl.Caption>
          </FormControl>
        ))}
      </RadioGroup>
      {choice === 'custom' && (
        <FormControl>
          <FormControl.Label>{t('start_scan.budget')}</FormControl.Label>
          <TextInput
            inputMode="decimal"
            autoComplete="off"
            value={budget}
            onChange={({ target }) => onBudget(target.value)}
            onBlur={() => onBudget(tidyBudget(budget))}
          />
        </FormControl>
      )}
      {choice !== 'free' && (
        <Muted>
          {t('start_scan.terms', { model })}{' '}
          {permissions.role !== 'viewer' && t('start_scan.balance', { balance: formatUsd(balance) })}
        </Muted>
      )}
    </>
  );
}
