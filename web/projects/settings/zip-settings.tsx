import { DownloadIcon } from '@primer/octicons-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSWRConfig } from 'swr';
import { api, pathOf } from '../../../src/contract/index.ts';
import { download, type Upload, upload } from '../../api/client.ts';
import { useCall } from '../../api/queries.ts';
import { useAction } from '../../api/use-action.ts';
import { reveal } from '../../code/reveal.ts';
import { BusyButton } from '../../ui/fields.tsx';
import { Muted, Section } from '../../ui/page.tsx';
import { NotLoaded } from '../../ui/states.tsx';
import { showToast } from '../../ui/toast-store.ts';
import { useProject } from '../project-layout.tsx';
import { ZipForm } from '../zip-form.tsx';

export function ZipSettings({ canEdit }: { canEdit: boolean }) {
  const { t } = useTranslation();
  const { params } = useProject();
  const { mutate } = useSWRConfig();
  const zip = useCall(api.projects.getZip, params);
  const [replacements, setReplacements] = useState(0);
  const save = useAction(
    () => download(api.projects.downloadZip, params),
    (cause) => showToast('error', cause),
  );

  async function replace(transfer: Upload): Promise<void> {
    await upload(api.projects.replaceZip, params, transfer);
    await Promise.all([zip.mutate(), mutate(pathOf(api.projects.get, params))]);
    showToast('success', t('project_settings.zip.replaced'));
    setReplacements(replacements + 1);
  }

  const saveButton = (
    <BusyButton leadingVisual={DownloadIcon} isBusy={save.isRunning} onClick={save.click}>
      {t('project_settings.zip.download')}
    </BusyButton>
  );
  return (
    <Section title={t('project_settings.zip.title')} actions={canEdit && saveButton}>
      {zip.data ? (
        <Muted>{t('project_settings.zip.current', { name: reveal(zip.data.name) })}</Muted>
      ) : (
        <NotLoaded query={zip} failure={t('project_settings.zip.not_loaded')} level="h3" />
      )}
      {canEdit && (
        <ZipForm
          key={replacements}
          action={t('project_settings.zip.replace')}
          failure={t('project_settings.zip.failed')}
          onSend={replace}
        />
      )}
    </Section>
  );
}
