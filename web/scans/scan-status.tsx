import {
  AlertIcon,
  CircleSlashIcon,
  ClockIcon,
  type Icon,
  ShieldCheckIcon,
  ShieldIcon,
  XCircleIcon,
} from '@primer/octicons-react';
import { Label, type LabelColorOptions } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Scan, ScanStatus } from '../../src/contract/index.ts';
import { Tone, type ToneName } from '../ui/tone.tsx';
import { type Outcome, outcomeOf } from './outcome.ts';

const colours: Record<ScanStatus | 'incomplete', LabelColorOptions> = {
  pending: 'attention',
  deploying: 'accent',
  ready: 'accent',
  running: 'accent',
  completed: 'success',
  incomplete: 'attention',
  failed: 'danger',
  cancelled: 'danger',
};

export function StatusLabel({ scan }: { scan: Scan }) {
  const { t } = useTranslation();
  // A green "Completed" on a scan with gaps would pass for a clean one.
  const status = outcomeOf(scan) === 'incomplete' ? 'incomplete' : scan.status;
  return <Label variant={colours[status]}>{t(`scan.status.${status}`)}</Label>;
}

const icons: Record<Outcome, { tone: ToneName; icon: Icon }> = {
  in_progress: { tone: 'attention', icon: ClockIcon },
  failed: { tone: 'danger', icon: XCircleIcon },
  cancelled: { tone: 'muted', icon: CircleSlashIcon },
  incomplete: { tone: 'attention', icon: AlertIcon },
  flawed: { tone: 'danger', icon: ShieldIcon },
  clean: { tone: 'success', icon: ShieldCheckIcon },
};

export function OutcomeIcon({ scan, size }: { scan: Scan; size?: number }) {
  return <Tone {...icons[outcomeOf(scan)]} size={size} />;
}
