import { Button } from '@primer/react';
import { useTranslation } from 'react-i18next';
import type { Action } from '../api/use-action.ts';
import { Refusal } from '../ui/states.tsx';
import styles from './new-project.module.css';

/** Why the last try failed, and the button that creates the project. */
export function FormEnding({ create }: { create: Action }) {
  const { t } = useTranslation();
  return (
    <>
      <Refusal title={t('new_project.failed')} cause={create.failure} />
      <div className={styles.buttons}>
        <Button type="submit" variant="primary" loading={create.isRunning} loadingAnnouncement={t('common.loading')}>
          {t('overview.create_project')}
        </Button>
      </div>
    </>
  );
}
