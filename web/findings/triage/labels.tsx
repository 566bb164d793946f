import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '../../../src/contract/index.ts';
import { reveal } from '../../code/reveal.ts';
import { formatDay } from '../dates.ts';

type Dismissal = NonNullable<Finding['dismissal']>;

export function RuleChangeLabel() {
  const { t } = useTranslation();
  return (
    <Label variant="attention" title={t('triage.rule_change.meaning')}>
      {t('triage.rule_change.name')}
    </Label>
  );
}

/** Such as "Accepted risk until 1 May 2030". */
export function DismissedAs({
  kind,
  in_code,
  expires_at,
}: Pick<Dismissal, 'kind' | 'expires_at'> & { in_code?: boolean }) {
  const { t, i18n } = useTranslation();
  if (in_code) return t('triage.in_code');
  if (expires_at) return t('triage.accepted_until', { day: formatDay(expires_at, i18n.language) });
  return kind ? t(`triage.kind.${kind}.name`) : t('finding.state.dismissed');
}

export function WhoAndWhy({ actor, reason }: Pick<Dismissal, 'actor' | 'reason'>) {
  const { t } = useTranslation();
  return reveal(actor && reason ? t('triage.who_and_why', { actor, reason }) : (actor ?? reason ?? ''));
}
