import { AlertIcon, ClockIcon, OrganizationIcon, PersonIcon, TrashIcon } from '@primer/octicons-react';
import { ConfirmationDialog, IconButton, Label, Link as TextLink } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { api, type Integration } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import { paths } from '../navigation/paths.ts';
import { Row } from '../ui/list.tsx';
import { showToast } from '../ui/toast-store.ts';
import { Tone } from '../ui/tone.tsx';
import styles from './github.module.css';

export const accountIcons = { User: PersonIcon, Organization: OrganizationIcon };

interface IntegrationRowProps {
  org: string;
  integration: Integration;
  onUnlinked: () => unknown;
}

export function IntegrationRow({ org, integration, onUnlinked }: IntegrationRowProps) {
  const { t } = useTranslation();
  const [isAsking, setAsking] = useState(false);
  const { account_name: name, account_type: type, state, home_organisation_id: home } = integration;

  function answer(gesture: string) {
    setAsking(false);
    if (gesture !== 'confirm') return;
    send(api.integrations.delete, { org, name }).then(onUnlinked, (error) =>
      showToast('error', t('integrations.unlink.failed', { cause: messageOf(error) })),
    );
  }

  const warning = <Tone tone="attention" icon={state === 'awaiting_approval' ? ClockIcon : AlertIcon} />;
  const details = (
    <>
      <span>{state === 'active' ? t(`integrations.type.${type}`) : t(`integrations.advice.${state}`)}</span>
      {state === 'active' && home && home !== org && (
        <TextLink as={Link} to={paths.organisation({ org: home })} className={styles.inText}>
          {t('integrations.home', { name })}
        </TextLink>
      )}
    </>
  );
  const trailing = (
    <>
      <Label variant={state === 'active' ? 'success' : 'attention'}>{t(`integrations.state.${state}`)}</Label>
      <IconButton
        icon={TrashIcon}
        variant="invisible"
        aria-label={t('integrations.unlink.action', { name })}
        tooltipDirection="w"
        onClick={() => setAsking(true)}
      />
    </>
  );
  return (
    <li>
      <Row
        icon={state === 'active' ? <Tone tone="muted" icon={accountIcons[type]} /> : warning}
        title={<strong>{name}</strong>}
        details={details}
        trailing={trailing}
      />
      {isAsking && (
        <ConfirmationDialog
          title={t('integrations.unlink.question', { name })}
          confirmButtonType="danger"
          confirmButtonContent={t('integrations.unlink.confirm')}
          cancelButtonContent={t('common.cancel')}
          onClose={answer}
        >
          {t('integrations.unlink.effect')}
        </ConfirmationDialog>
      )}
    </li>
  );
}
