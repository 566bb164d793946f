import { PlayIcon, SyncIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../api/use-action.ts';
import { useProjectRole } from '../github/project-repository.tsx';
import { useProject } from '../projects/project-layout.tsx';
import { showToast } from '../ui/toast-store.ts';
import { useStartScan } from './use-start-scan.ts';

export function StartScanButton({ again = false }: { again?: boolean }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const role = useProjectRole();
  const startScan = useStartScan();
  const start = useAction(
    () => startScan(params),
    (cause) => showToast('error', t('scans.start_failed', { cause })),
  );
  if (!role || role === 'viewer') return null;
  return (
    <Button
      variant={again ? 'default' : 'primary'}
      leadingVisual={again ? SyncIcon : PlayIcon}
      loading={start.isRunning}
      loadingAnnouncement={t('scans.starting')}
      onClick={start.click}
    >
      {again ? t('scans.again') : t('scans.start')}
    </Button>
  );
}
