import { AlertIcon, TelescopeIcon } from '@primer/octicons-react';
import { Banner, Button, Spinner } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ApiError, messageOf } from '../api/errors.ts';
import { useToken } from '../api/token.ts';
import styles from './blank.module.css';
import { Blank } from './blank.tsx';
import { DocumentTitle } from './page.tsx';
import { Tone } from './tone.tsx';

export function Loading() {
  const { t } = useTranslation();
  return (
    <div className={styles.loading} role="status">
      <Spinner srText={t('common.loading')} delay="short" />
    </div>
  );
}

export function NotFound() {
  const { t } = useTranslation();
  const isSignedIn = useToken() !== null;
  const home = (
    <Button as={Link} to={isSignedIn ? '/organisations' : '/'}>
      {isSignedIn ? t('not_found.home') : t('site.home')}
    </Button>
  );
  return (
    <>
      <DocumentTitle parts={[t('not_found.title')]} />
      <Blank level="h1" visual={<TelescopeIcon size={32} />} title={t('not_found.title')} actions={home}>
        {t('not_found.text')}
      </Blank>
    </>
  );
}

interface ErrorViewProps {
  title: string;
  cause: string;
  level: 'h1' | 'h2' | 'h3';
  onRetry: () => unknown;
}

export function ErrorView({ title, cause, level, onRetry }: ErrorViewProps) {
  const { t } = useTranslation();
  const retry = <Button onClick={() => onRetry()}>{t('common.retry')}</Button>;
  return (
    <div role="alert">
      <Blank level={level} visual={<Tone tone="danger" icon={AlertIcon} size={32} />} title={title} actions={retry}>
        {cause}
      </Blank>
    </div>
  );
}

interface NotLoadedProps {
  query: { error: unknown; mutate: () => unknown };
  /** What to say if it fails. */
  failure: string;
  level?: ErrorViewProps['level'];
}

/** Stands in for data that hasn't come: a spinner, then perhaps the reason. */
export function NotLoaded({ query: { error, mutate }, failure, level = 'h1' }: NotLoadedProps) {
  if (!error) return <Loading />;
  if (level === 'h1' && error instanceof ApiError && error.status === 404) return <NotFound />;
  return <ErrorView title={failure} cause={messageOf(error)} level={level} onRetry={mutate} />;
}

/** Warns that what is on screen may be out of date. */
export function StaleNotice({ error }: { error: unknown }) {
  const { t } = useTranslation();
  if (!error) return null;
  return <Banner variant="warning" role="alert" title={t('errors.stale')} description={messageOf(error)} />;
}

/** Why a form or an action was refused. */
export function Refusal({ title, cause }: { title: string; cause: string | undefined }) {
  return cause ? <Banner variant="critical" role="alert" title={title} description={cause} /> : null;
}
