import { DotFillIcon, type Icon, ShieldCheckIcon, ShieldIcon, ShieldSlashIcon } from '@primer/octicons-react';
import { Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { type Finding, type FindingState, type Severity, severitySchema } from '../../src/contract/index.ts';
import { Place } from '../code/place.tsx';
import { reveal } from '../code/reveal.ts';
import { Tone } from '../ui/tone.tsx';

const severityTones = { critical: 'danger', high: 'severe', medium: 'attention', low: 'muted' } as const;

export function SeverityLabel({ severity }: { severity: Severity }) {
  const { t } = useTranslation();
  const tone = severityTones[severity];
  return <Label variant={tone === 'muted' ? 'secondary' : tone}>{t(`severity.${severity}`)}</Label>;
}

/** Such as "2 critical, 1 high". It shows nothing for no findings, since only a scan's outcome can say what that means. */
export function SeverityCounts({ counts }: { counts: Record<Severity, number> }) {
  const { t } = useTranslation();
  const found = severitySchema.options.toReversed().filter((severity) => counts[severity] > 0);
  return found.map((severity) => (
    <span key={severity}>
      <Tone tone={severityTones[severity]} icon={DotFillIcon} />
      {t(`severity_count.${severity}`, { count: counts[severity] })}
    </span>
  ));
}

// An open finding is never green here, though an open issue is on GitHub: green is kept for a clean scan.
const stateLooks: Record<FindingState, { tone: 'danger' | 'done' | 'muted'; icon: Icon }> = {
  open: { tone: 'danger', icon: ShieldIcon },
  reopened: { tone: 'danger', icon: ShieldIcon },
  fixed: { tone: 'done', icon: ShieldCheckIcon },
  dismissed: { tone: 'muted', icon: ShieldSlashIcon },
};

export function StateIcon({ state }: { state: FindingState }) {
  return <Tone {...stateLooks[state]} />;
}

export function StateLabel({ state }: { state: FindingState }) {
  const { t } = useTranslation();
  return <Label variant={state === 'fixed' ? 'done' : 'default'}>{t(`finding.state.${state}`)}</Label>;
}

export function Entry({ entry: { method, path } }: { entry: NonNullable<Finding['entry']> }) {
  return <code translate="no">{reveal(`${method} ${path}`)}</code>;
}

/** The dangerous call's place, and the route that reaches it. */
export function Whereabouts({ finding }: { finding: Finding }) {
  return (
    <>
      <Place file={finding.file} line={finding.line} />
      {finding.entry && <Entry entry={finding.entry} />}
    </>
  );
}
