import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { api, type ScanAgent, type ScanAgentStep } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { usePages } from '../api/queries.ts';
import { useProjectRole } from '../github/project-repository.tsx';
import type { ScanParams } from '../navigation/paths.ts';
import { Fields } from '../ui/fields.tsx';
import { ShowMore } from '../ui/list.tsx';
import { Output } from '../ui/output.tsx';
import { Muted } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { useReloadOn } from './use-catch-up.ts';

const STEPS_PER_PAGE = 10;

interface Props {
  agent: ScanAgent;
  params: ScanParams;
}

function textOf({ text, calls, fault }: ScanAgentStep, t: TFunction): string {
  const exchanges = calls.map(({ tool, input, output, failed }) => {
    const answer = output === null ? [] : [failed ? t('agents.call_failed', { cause: output }) : output];
    return [`→ ${tool} ${input}`, ...answer].join('\n');
  });
  return [fault && t(`agents.fault.${fault}`), text.trim(), ...exchanges].filter(Boolean).join('\n\n');
}

function Steps({ agent, params }: Props) {
  const { t } = useTranslation();
  const steps = usePages(
    api.agents.steps,
    { ...params, agent: agent.number },
    { query: { limit: STEPS_PER_PAGE }, isLive: () => agent.state === 'running' },
  );
  useReloadOn(agent.state, steps.mutate);

  if (!steps.data) return <NotLoaded query={steps} failure={t('agents.transcript_failed')} level="h3" />;
  if (steps.data.length === 0) return <Muted>{t('agents.no_steps')}</Muted>;
  return (
    <Fields>
      {steps.data.map((step) => {
        const figures = { agent: agent.number, step: step.number, cost: formatUsd(step.cost, 'exact') };
        const title = step.estimated ? t('agents.step_estimated', figures) : t('agents.step', figures);
        return <Output key={step.number} title={title} text={textOf(step, t)} />;
      })}
      <ShowMore pages={steps} />
    </Fields>
  );
}

/** What a model wrote is only ever shown as text. */
export function Transcript(props: Props) {
  const { t } = useTranslation();
  const role = useProjectRole();
  if (role === 'viewer') return <Muted>{t('agents.members_only')}</Muted>;
  return role ? <Steps {...props} /> : null;
}
