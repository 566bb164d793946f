import { Button } from '@primer/react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, MAX_ZIP_BYTES, type Project } from '../../src/contract/index.ts';
import { upload } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { formatSize } from '../i18n/format.ts';
import { LabelledProgress } from '../ui/labelled-progress.tsx';
import { Refusal } from '../ui/states.tsx';
import { DropZone } from './drop-zone.tsx';
import styles from './new-project.module.css';

async function isReadable(file: File): Promise<boolean> {
  try {
    await file.slice(0, 1).arrayBuffer();
    return true;
  } catch {
    return false;
  }
}

export function ZipForm({ org, onCreated }: { org: string; onCreated: (project: Project) => Promise<void> }) {
  const { t, i18n } = useTranslation();
  const [file, setFile] = useState<File>();
  const [share, setShare] = useState(0);
  const transfer = useRef<AbortController>(undefined);
  useEffect(() => () => transfer.current?.abort(), []);

  const create = useAction(async () => {
    setShare(0);
    if (!file) throw new Error(t('new_project.zip.missing'));
    if (file.size > MAX_ZIP_BYTES) {
      throw new Error(t('new_project.zip.too_large', { size: formatSize(MAX_ZIP_BYTES, i18n.language) }));
    }
    // A dropped folder, or a file changed since it was chosen, would otherwise fail as a network error.
    if (!(await isReadable(file))) throw new Error(t('new_project.zip.unreadable'));

    transfer.current = new AbortController();
    const { signal } = transfer.current;
    const fields = { type: 'zip_upload', name: file.name };
    await onCreated(await upload(api.projects.create, { org }, { fields, file, signal, onProgress: setShare }));
  });

  function choose(chosen: File): void {
    setFile(chosen);
    create.clearFailure();
  }

  const isSending = create.isRunning && share < 1;
  return (
    <form className={styles.form} onSubmit={create.submit}>
      <DropZone file={file} disabled={create.isRunning} onChoose={choose} />
      {create.isRunning && (
        <LabelledProgress
          label={isSending ? t('new_project.zip.uploading') : t('new_project.zip.checking')}
          share={share}
          figure={share.toLocaleString(i18n.language, { style: 'percent' })}
        />
      )}
      <Refusal title={t('new_project.failed')} cause={create.failure} />
      <div className={styles.buttons}>
        {isSending && <Button onClick={() => transfer.current?.abort()}>{t('new_project.zip.stop')}</Button>}
        <Button type="submit" variant="primary" loading={create.isRunning} loadingAnnouncement={t('common.loading')}>
          {t('overview.create_project')}
        </Button>
      </div>
    </form>
  );
}
