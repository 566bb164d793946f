import { MarkGithubIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { type Action, useAction } from '../api/use-action.ts';
import { leaveForGitHub } from './round-trip.ts';

interface GitHubButtonProps {
  action: Action;
  block?: boolean;
  variant?: 'primary' | 'default';
  children: string;
}

/** A button that takes the browser to GitHub. */
export function GitHubButton({ action, block, variant = 'primary', children }: GitHubButtonProps) {
  const { t } = useTranslation();
  return (
    <Button
      block={block}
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
