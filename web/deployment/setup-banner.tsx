import { Banner, Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { paths } from '../navigation/paths.ts';
import { useProject } from '../projects/project-layout.tsx';
import { useProjectRefresh } from './use-project-refresh.ts';

/** Says on a scan's page that the project can't be deployed yet. The scan itself may change that. */
export function SetupBanner({ hasEnded }: { hasEnded: boolean }) {
  const { t } = useTranslation();
  const { project, params } = useProject();
  useProjectRefresh(hasEnded);
  if (project.status === 'ready') return null;
  return (
    <Banner
      variant="critical"
      title={t(`project.status.${project.status}`)}
      description={t('deployment.banner')}
      primaryAction={
        <Button as={Link} to={paths.instructions(params)}>
          {t('deployment.edit')}
        </Button>
      }
    />
  );
}
