import { MarkGithubIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { leaveForGitHub } from './round-trip.ts';

interface GitHubButtonProps {
  action: ReturnType<typeof useAction>;
  variant?: 'primary' | 'default';
  children: string;
}

/** A button that takes the browser to GitHub. */
export function GitHubButton({ action, variant = 'primary', children }: GitHubButtonProps) {
  const { t } = useTranslation();
  return (
    <Button
      variant={variant}
      leadingVisual={MarkGithubIcon}
      loading={action.isRunning}
      loadingAnnouncement={t('common.loading')}
      onClick={action.click}
    >
      {children}
    </Button>
  );
}

export function useInstall(org: string) {
  return useAction(async () => leaveForGitHub(await send(api.integrations.params, { org }), { organisation_id: org }));
}
