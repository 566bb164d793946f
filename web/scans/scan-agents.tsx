import { CheckIcon, CircleSlashIcon, DotFillIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { api, isFinal, type Scan, type ScanAgent } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { usePages } from '../api/queries.ts';
import { reveal } from '../code/reveal.ts';
import type { ScanParams } from '../navigation/paths.ts';
import { Disclosure } from '../ui/disclosure.tsx';
import { EmptyList, List, ShowMore } from '../ui/list.tsx';
import { Section } from '../ui/page.tsx';
import { NotLoaded } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './agents.module.css';
import { Transcript } from './transcript.tsx';
import { useCatchUp } from './use-catch-up.ts';

const AGENTS_PER_PAGE = 50;

const icons = {
  running: <Tone tone="attention" icon={DotFillIcon} />,
  finished: <Tone tone="success" icon={CheckIcon} />,
  stopped: <Tone tone="muted" icon={CircleSlashIcon} />,
};

function AgentSummary({ agent }: { agent: ScanAgent }) {
  const { t } = useTranslation();
  return (
    <>
      {icons[agent.state]}
      <span className={styles.agent}>
        <span className={styles.task}>{reveal(agent.task)}</span>
        <span className={styles.details}>
          <span>{t(`agents.role.${agent.role}`)}</span>
          <span>
            {agent.stopped_by ? t(`agents.stopped_by.${agent.stopped_by}`) : t(`agents.state.${agent.state}`)}
          </span>
          <span>{t('agents.steps', { count: agent.steps })}</span>
          <span>{formatUsd(agent.spent, 'exact')}</span>
        </span>
      </span>
    </>
  );
}

function AgentList({ scan, params }: { scan: Scan; params: ScanParams }) {
  const { t } = useTranslation();
  const hasEnded = isFinal(scan.status);
  const agents = usePages(api.agents.list, params, { query: { limit: AGENTS_PER_PAGE }, isLive: () => !hasEnded });
  useCatchUp(scan, agents.mutate);

  if (!agents.data) return <NotLoaded query={agents} failure={t('agents.list_failed')} level="h3" />;
  if (agents.data.length === 0) return <EmptyList>{hasEnded ? t('agents.none') : t('agents.none_yet')}</EmptyList>;
  return (
    <>
      <List label={t('agents.title')}>
        {agents.data.map((agent) => (
          <li key={agent.number}>
            <Disclosure summary={<AgentSummary agent={agent} />}>
              <Transcript agent={agent} params={params} />
            </Disclosure>
          </li>
        ))}
      </List>
      <ShowMore pages={agents} />
    </>
  );
}

export function ScanAgents(props: { scan: Scan; params: ScanParams }) {
  const { t } = useTranslation();
  return (
    <Section title={t('agents.title')}>
      <AgentList {...props} />
    </Section>
  );
}
