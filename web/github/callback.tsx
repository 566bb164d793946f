import { Button, Spinner, Stack } from '@primer/react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useNavigate } from 'react-router-dom';
import { Doorway } from '../accounts/doorway.tsx';
import { messageOf } from '../api/errors.ts';
import { Refusal } from '../ui/states.tsx';
import { type Trip, takeTrip } from './round-trip.ts';

interface CallbackProps {
  title: string;
  failure: string;
  /** Gives the page to go on to. What it throws is shown. */
  finish: (query: URLSearchParams, trip: Trip | undefined) => Promise<string>;
  retryAt: (trip: Trip | undefined) => string;
}

/** A page that GitHub sends the browser back to. */
export function Callback({ title, failure, finish, retryAt }: CallbackProps) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { pathname, search } = useLocation();
  const [failed, setFailed] = useState<{ cause: string; trip: Trip | undefined }>();
  const hasBegun = useRef(false);

  useEffect(() => {
    // A code works once.
    if (hasBegun.current) return;
    hasBegun.current = true;
    const trip = takeTrip();
    navigate(pathname, { replace: true });
    finish(new URLSearchParams(search), trip).then(
      (next) => navigate(next, { replace: true }),
      (error) => setFailed({ cause: messageOf(error), trip }),
    );
  }, [finish, navigate, pathname, search]);

  return (
    <Doorway title={title} notice={<Refusal title={failure} cause={failed?.cause} />}>
      {failed ? (
        <Button as={Link} to={retryAt(failed.trip)} state={{ return_to: failed.trip?.return_to }} replace>
          {t('common.retry')}
        </Button>
      ) : (
        <Stack direction="horizontal" align="center" justify="center" gap="condensed" role="status">
          <Spinner size="small" srText={null} />
          {t('github.waiting')}
        </Stack>
      )}
    </Doorway>
  );
}
