import { Label, Timeline } from '@primer/react';
import { FeatureFlags } from '@primer/react/experimental';
import { useTranslation } from 'react-i18next';
import type { FindingStep } from '../../src/contract/index.ts';
import { Excerpt } from '../code/excerpt.tsx';
import { reveal } from '../code/reveal.ts';
import styles from './finding.module.css';

export const LIST_SEMANTICS = { primer_react_timeline_list_semantics: true };
const badges = { source: 'attention', flow: undefined, sink: 'danger' } as const;

export function FindingPath({ steps }: { steps: FindingStep[] }) {
  const { t } = useTranslation();
  const numbered = steps.map((step, index) => ({ step, number: index + 1 }));
  return (
    <FeatureFlags flags={LIST_SEMANTICS}>
      <Timeline clipSidebar aria-label={t('finding.path')}>
        {numbered.map(({ step, number }) => (
          <Timeline.Item key={number} className={styles.step}>
            <Timeline.Badge variant={badges[step.kind]}>{number}</Timeline.Badge>
            <Timeline.Body className={styles.stepBody}>
              <p>
                <span>{reveal(step.note)}</span>
                {step.kind !== 'flow' && <Label variant={badges[step.kind]}>{t(`finding.step.${step.kind}`)}</Label>}
              </p>
              <Excerpt step={step} />
            </Timeline.Body>
          </Timeline.Item>
        ))}
      </Timeline>
    </FeatureFlags>
  );
}
