import { CheckCircleFillIcon, SkipIcon, SyncIcon, XCircleFillIcon } from '@primer/octicons-react';
import { Button, Label } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type Service } from '../../src/contract/index.ts';
import { useCall } from '../api/queries.ts';
import { paths } from '../navigation/paths.ts';
import { BusyButton } from '../ui/fields.tsx';
import { List, Row } from '../ui/list.tsx';
import { NotLoaded, StaleNotice } from '../ui/states.tsx';
import { Tone } from '../ui/tone.tsx';
import styles from './admin.module.css';
import { AdminHeading } from './parts.tsx';

const looks = {
  working: { icon: CheckCircleFillIcon, tone: 'success', variant: 'success' },
  failing: { icon: XCircleFillIcon, tone: 'danger', variant: 'danger' },
  not_set_up: { icon: SkipIcon, tone: 'muted', variant: 'secondary' },
} as const;

function ServiceRow({ name, state, detail }: Service) {
  const { t } = useTranslation();
  const { icon, tone, variant } = looks[state];
  const details = (
    <>
      <span>{t(`admin.services.each.${name}.purpose`)}</span>
      {state === 'working' && <code translate="no">{detail}</code>}
    </>
  );
  return (
    <li>
      <Row
        icon={<Tone tone={tone} icon={icon} />}
        title={<strong>{t(`admin.services.each.${name}.name`)}</strong>}
        details={details}
        trailing={<Label variant={variant}>{t(`admin.services.states.${state}`)}</Label>}
      />
      {(state !== 'working' || name === 'github') && (
        <div className={styles.advice}>
          {state === 'failing' && <code>{detail}</code>}
          {state !== 'working' && <p>{t(`admin.services.each.${name}.fix`)}</p>}
          {name === 'github' && (
            <Button as={Link} to={paths.githubSetup} size="small">
              {t('admin.services.github_page')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

export function ServicesPage() {
  const { t } = useTranslation();
  const services = useCall(api.admin.checkServices, {}, { revalidateOnFocus: false });
  const again = (
    <BusyButton leadingVisual={SyncIcon} isBusy={services.isValidating} onClick={() => services.mutate()}>
      {t('admin.services.again')}
    </BusyButton>
  );
  return (
    <>
      <AdminHeading page="services" actions={again} />
      {services.data ? (
        <>
          <StaleNotice error={services.error} />
          <List label={t('admin.services.title')}>
            {services.data.map((service) => (
              <ServiceRow key={service.name} {...service} />
            ))}
          </List>
        </>
      ) : (
        <NotLoaded query={services} failure={t('admin.not_loaded')} level="h2" />
      )}
    </>
  );
}
