import { PlayIcon, SyncIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useProjectRole } from '../github/project-repository.tsx';
import { StartScanDialog } from './start-scan-dialog.tsx';

export function StartScanButton({ again = false }: { again?: boolean }) {
  const { t } = useTranslation();
  const role = useProjectRole();
  const [isOpen, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  if (!role || role === 'viewer') return null;
  return (
    <>
      <Button
        ref={button}
        variant={again ? 'default' : 'primary'}
        leadingVisual={again ? SyncIcon : PlayIcon}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {again ? t('scans.again') : t('scans.start')}
      </Button>
      {isOpen && <StartScanDialog returnFocusRef={button} onClose={() => setOpen(false)} />}
    </>
  );
}
