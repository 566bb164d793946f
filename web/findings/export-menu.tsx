import { DownloadIcon } from '@primer/octicons-react';
import { ActionList, ActionMenu } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ExportQuery } from '../../src/contract/index.ts';
import { messageOf } from '../api/errors.ts';
import { showToast } from '../ui/toast-store.ts';

const FORMATS = ['csv', 'sarif'] as const;

interface Props {
  save: (format: ExportQuery['format']) => Promise<void>;
  /** The printable report's page. */
  report: string;
  size?: 'small';
}

export function ExportMenu({ save, report, size }: Props) {
  const { t } = useTranslation();
  const [isSaving, setSaving] = useState(false);
  async function start(format: ExportQuery['format']) {
    setSaving(true);
    await save(format).catch((error) => showToast('error', t('triage.export.failed', { cause: messageOf(error) })));
    setSaving(false);
  }
  return (
    <ActionMenu>
      <ActionMenu.Button
        size={size}
        leadingVisual={DownloadIcon}
        loading={isSaving}
        loadingAnnouncement={t('common.loading')}
      >
        {t('triage.export.title')}
      </ActionMenu.Button>
      <ActionMenu.Overlay align="end" width="medium">
        <ActionList>
          <ActionList.LinkItem as={Link} to={report}>
            {t('triage.export.report.name')}
            <ActionList.Description variant="block">{t('triage.export.report.use')}</ActionList.Description>
          </ActionList.LinkItem>
          {FORMATS.map((format) => (
            <ActionList.Item key={format} onSelect={() => start(format)}>
              {t(`triage.export.${format}.name`)}
              <ActionList.Description variant="block">{t(`triage.export.${format}.use`)}</ActionList.Description>
            </ActionList.Item>
          ))}
        </ActionList>
      </ActionMenu.Overlay>
    </ActionMenu>
  );
}
