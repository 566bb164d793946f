import { Button } from '@primer/react';
import { useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_ZIP_BYTES } from '../../src/contract/index.ts';
import type { Upload } from '../api/client.ts';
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

interface Props {
  /** The button's label. */
  action: string;
  /** The title of a refusal. */
  failure: string;
  onSend: (transfer: Upload) => Promise<void>;
}

export function ZipForm({ action, failure, onSend }: Props) {
  const { t, i18n } = useTranslation();
  const [file, setFile] = useState<File>();
  const [share, setShare] = useState(0);
  const transfer = useRef<AbortController>(undefined);
  useEffect(() => () => transfer.current?.abort(), []);

  const sending = useAction(async () => {
    setShare(0);
    if (!file) throw new Error(t('new_project.zip.missing'));
    if (file.size > MAX_ZIP_BYTES) {
      throw new Error(t('new_project.zip.too_large', { size: formatSize(MAX_ZIP_BYTES, i18n.language) }));
    }
    // A dropped folder, or a file changed since it was chosen, would otherwise fail as a network error.
    if (!(await isReadable(file))) throw new Error(t('new_project.zip.unreadable'));

    transfer.current = new AbortController();
    const { signal } = transfer.current;
    await onSend({ fields: {}, file, signal, onProgress: setShare });
  });

  function choose(chosen: File): void {
    setFile(chosen);
    sending.clearFailure();
  }

  const isSending = sending.isRunning && share < 1;
  return (
    <form className={styles.form} onSubmit={sending.submit}>
      <DropZone file={file} disabled={sending.isRunning} onChoose={choose} />
      {sending.isRunning && (
        <LabelledProgress
          label={isSending ? t('new_project.zip.uploading') : t('new_project.zip.checking')}
          share={share}
          figure={share.toLocaleString(i18n.language, { style: 'percent' })}
        />
      )}
      <Refusal title={failure} cause={sending.failure} />
      <div className={styles.buttons}>
        {isSending && <Button onClick={() => transfer.current?.abort()}>{t('new_project.zip.stop')}</Button>}
        <Button type="submit" variant="primary" loading={sending.isRunning} loadingAnnouncement={t('common.loading')}>
          {action}
        </Button>
      </div>
    </form>
  );
}
