import { CheckCircleIcon, ClockIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import useSWR from 'swr';
import { api } from '../../src/contract/index.ts';
import { formatUsd } from '../../src/contract/money.ts';
import { send } from '../api/client.ts';
import { ApiError, messageOf } from '../api/errors.ts';
import { paths } from '../navigation/paths.ts';
import { useOrganisation } from '../organisations/organisation-scope.tsx';
import { Blank } from '../ui/blank.tsx';
import { DocumentTitle } from '../ui/page.tsx';
import { ErrorView, Loading } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import { useBalanceRefresh } from './use-summary.ts';

const REDIRECT_MS = 3000;

function Paid({ credits, billing }: { credits: string; billing: string }) {
  const { t } = useTranslation();
  const navigate = useNavigate();
  useEffect(() => {
    const timer = setTimeout(() => navigate(billing, { replace: true }), REDIRECT_MS);
    return () => clearTimeout(timer);
  }, [navigate, billing]);
  return (
    <div role="status">
      <Blank
        level="h1"
        visual={<Tone tone="success" icon={CheckCircleIcon} size={32} />}
        title={t('billing.success.title')}
      >
        {t('billing.success.text', { amount: formatUsd(credits) })}
      </Blank>
    </div>
  );
}

function Outcome({ org }: { org: string }) {
  const { t } = useTranslation();
  const billing = paths.billing({ org });
  const session_id = useSearchParams()[0].get('session_id');
  const refresh = useBalanceRefresh(org);
  // The server credits a payment once, so asking again is harmless.
  const { data, error, mutate } = useSWR(['payment', org, session_id], async () => {
    if (!session_id) throw new ApiError(400, t('billing.success.no_session'));
    const paid = await send(api.billing.callback, { org }, { session_id });
    await refresh();
    return paid;
  });

  if (data) return <Paid credits={data.credits} billing={billing} />;
  if (!error) return <Loading />;
  if (error.status !== 409) {
    return <ErrorView level="h1" title={t('billing.success.failed')} cause={messageOf(error)} onRetry={mutate} />;
  }
  const back = (
    <Button as={Link} to={billing}>
      {t('billing.back')}
    </Button>
  );
  return (
    <Blank level="h1" visual={<ClockIcon size={32} />} title={t('billing.processing.title')} actions={back}>
      {t('billing.processing.text')}
    </Blank>
  );
}

export function PaymentSuccessPage() {
  const { t } = useTranslation();
  const { id, name } = useOrganisation();
  return (
    <>
      <DocumentTitle parts={[t('billing.title'), name]} />
      <Outcome org={id} />
    </>
  );
}
