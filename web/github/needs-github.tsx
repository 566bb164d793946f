import { MarkGithubIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useIsOperator } from '../accounts/use-user.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { Blank } from '../ui/blank.tsx';
import { NotLoaded } from '../ui/states.tsx';

/** Shows its children if this server has a GitHub App, and otherwise says how to get one. */
export function NeedsGitHub({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const isOperator = useIsOperator();
  const status = useCall(api.githubLogin.status, {});
  if (!status.data) return <NotLoaded query={status} failure={t('errors.fetch.integrations')} level="h2" />;
  if (status.data.available) return children;
  const setUp = isOperator && (
    <Button as={Link} to={paths.githubSetup} variant="primary">
      {t('github_setup.title')}
    </Button>
  );
  return (
    <Blank level="h2" visual={<MarkGithubIcon size={32} />} title={t('github.not_set_up')} actions={setUp}>
      {isOperator ? t('github.not_set_up_operator') : t('github.not_set_up_user')}
    </Blank>
  );
}
