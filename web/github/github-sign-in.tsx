import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { Muted } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import { GitHubButton } from './github-button.tsx';
import { leaveForGitHub } from './round-trip.ts';

export function GitHubSignIn({ returnTo }: { returnTo: string | undefined }) {
  const { t } = useTranslation();
  const signIn = useAction(async () => leaveForGitHub(await send(api.githubLogin.params, {}), { return_to: returnTo }));
  return (
    <>
      <Refusal title={t('login.failed')} cause={signIn.failure} />
      <GitHubButton action={signIn} block>
        {t('login.github')}
      </GitHubButton>
      <Muted>{t('login.github_creates')}</Muted>
    </>
  );
}
