import { Banner, Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';

const MOST_NAMED = 10;

function LeftOut({ org }: { org: string }) {
  const { t } = useTranslation();
  const { data } = useCall(api.integrations.repositories, { org });
  const all = data?.repositories.filter(({ has_project }) => !has_project).map(({ full_name }) => full_name) ?? [];
  if (all.length === 0) return null;
  const names = (all.length > MOST_NAMED ? [...all.slice(0, MOST_NAMED), '…'] : all).join(', ');
  return (
    <Banner
      variant="warning"
      title={t('tier.unscanned.title', { count: all.length })}
      description={t('tier.unscanned.text', { names })}
      primaryAction={
        <Button as={Link} to={paths.billing({ org })}>
          {t('tier.unscanned.action')}
        </Button>
      }
    />
  );
}

/** Whoever installed the App on a repository takes it to be scanned, so those past the tier's limit are named. */
export function UnscannedRepositories({ org }: { org: string }) {
  const { data } = useCall(api.tiers.get, { org });
  const isFull = data && data.projects_used >= (data.limits.projects ?? Number.POSITIVE_INFINITY);
  return isFull ? <LeftOut org={org} /> : null;
}
