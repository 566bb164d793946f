import { CodescanIcon, PlayIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { paths } from '../navigation/paths.ts';
import { useStartScan } from '../scans/use-start-scan.ts';
import { Blank } from '../ui/blank.tsx';
import { Refusal } from '../ui/states.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';

/** One click makes a project of the sample app, scans it and opens the scan. */
export function SampleOffer({ org }: { org: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const startScan = useStartScan();
  const trySample = useAction(async () => {
    const { id: project } = await send(api.projects.create, { org }, { type: 'sample' });
    await startScan({ org, project }).catch((error: Error) => {
      // The project exists by now, so the next try belongs on its own page.
      showToast('error', t('scans.start_failed', { cause: error.message }));
      return navigate(paths.scans({ org, project }));
    });
  });

  const button = (
    <Button
      variant="primary"
      size="large"
      leadingVisual={PlayIcon}
      loading={trySample.isRunning}
      loadingAnnouncement={t('scans.starting')}
      onClick={trySample.click}
    >
      {t('sample.action')}
    </Button>
  );
  return (
    <>
      <Refusal title={t('new_project.failed')} cause={trySample.failure} />
      <Blank
        level="h2"
        visual={<Tone tone="accent" icon={CodescanIcon} size={32} />}
        title={t('sample.title')}
        actions={button}
      >
        {t('sample.text')}
      </Blank>
    </>
  );
}
