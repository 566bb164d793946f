import { CopyIcon } from '@primer/octicons-react';
import { Button, IconButton, Spinner, Stack } from '@primer/react';
import { useState } from 'react';
import { Trans, useTranslation } from 'react-i18next';
import { Link, Navigate, useLocation } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { isTemporary, messageOf } from '../api/errors.ts';
import { useCall } from '../api/queries.ts';
import { useToken } from '../api/token.ts';
import { GitHubSignIn } from '../github/github-sign-in.tsx';
import { copyText } from '../ui/clipboard.ts';
import { Muted } from '../ui/page.tsx';
import { Loading, Refusal } from '../ui/states.tsx';
import styles from './doorway.module.css';
import { Doorway } from './doorway.tsx';
import { useLoginLink } from './use-login-link.ts';

const NEW_LINK_COMMAND = 'proofline login-link';

function HowToGetALink() {
  const { t } = useTranslation();
  const copy = () => copyText(NEW_LINK_COMMAND, { copied: t('login.copied'), failed: t('login.copy_failed') });
  return (
    <>
      <p>{t('login.how')}</p>
      <div className={styles.command}>
        <code translate="no">{NEW_LINK_COMMAND}</code>
        <IconButton icon={CopyIcon} variant="invisible" aria-label={t('login.copy')} onClick={copy} />
      </div>
      <Muted>{t('login.once')}</Muted>
    </>
  );
}

function Ways({ returnTo, cameByLink }: { returnTo: string | undefined; cameByLink: boolean }) {
  const { t } = useTranslation();
  const { data, error } = useCall(api.githubLogin.status, {});
  if (!data && !error) return <Loading />;
  // If we can't tell, the button is offered, and a press shows the cause.
  if (data?.available === false) return <HowToGetALink />;
  return (
    <>
      <GitHubSignIn returnTo={returnTo} />
      <details className={styles.operator} open={cameByLink}>
        <summary>{t('login.as_operator')}</summary>
        <Stack>
          <HowToGetALink />
        </Stack>
      </details>
    </>
  );
}

export function LoginPage() {
  const { t } = useTranslation();
  const { state } = useLocation();
  const isSignedIn = useToken() !== null;
  const { isPending, error, retry } = useLoginLink();
  const [hadNothingToDo] = useState(isSignedIn && !isPending);

  if (isPending) {
    return (
      <Doorway title={t('login.title')}>
        <Stack direction="horizontal" align="center" justify="center" gap="condensed" role="status">
          <Spinner size="small" srText={null} />
          {t('login.pending')}
        </Stack>
      </Doorway>
    );
  }
  // Someone who signs in here, or in another tab, goes on to the dashboard.
  if (isSignedIn) return <Navigate to={state?.return_to ?? (hadNothingToDo ? '/' : '/organisations')} replace />;

  if (error && isTemporary(error)) {
    return (
      <Doorway title={t('login.title')} notice={<Refusal title={t('login.failed')} cause={messageOf(error)} />}>
        <Button onClick={retry}>{t('common.retry')}</Button>
      </Doorway>
    );
  }
  const notice = error ? <Refusal title={t('login.link_refused')} cause={t('login.link_refused_text')} /> : undefined;
  return (
    <Doorway title={t('login.title')} notice={notice}>
      <Ways returnTo={state?.return_to} cameByLink={Boolean(error)} />
      <p className={styles.smallPrint}>
        <Trans i18nKey={'site.consent'} components={{ terms: <Link to="/terms" />, privacy: <Link to="/privacy" /> }} />
      </p>
    </Doorway>
  );
}
