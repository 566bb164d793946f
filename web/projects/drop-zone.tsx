import { FileZipIcon, UploadIcon } from '@primer/octicons-react';
import { type DragEvent, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_ZIP_BYTES } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { formatSize } from '../i18n/format.ts';
import { Tone } from '../ui/tone.tsx';
import styles from './new-project.module.css';

interface Props {
  file: File | undefined;
  disabled: boolean;
  onChoose: (file: File) => void;
}

/** Shows a PNG or a JPEG for what it is, and any other file as a zip. */
function Preview({ file }: { file: File }) {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const own = ['image/png', 'image/jpeg'].includes(file.type) ? URL.createObjectURL(file) : undefined;
    setAddress(own);
    return own ? () => URL.revokeObjectURL(own) : undefined;
  }, [file]);
  return address ? <img src={address} alt="" /> : <Tone tone="accent" icon={FileZipIcon} size={24} />;
}

export function DropZone({ file, disabled, onChoose }: Props) {
  const { t, i18n } = useTranslation();
  const [isOver, setOver] = useState(false);

  function choose(files: FileList | null): void {
    if (files?.[0] && !disabled) onChoose(files[0]);
  }
  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(!disabled);
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    choose(event.dataTransfer.files);
  }

  return (
    <label
      className={styles.dropZone}
      data-over={isOver}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      <input
        className="visually-hidden"
        type="file"
        accept=".zip,application/zip"
        disabled={disabled}
        onChange={({ target }) => {
          choose(target.files);
          // Otherwise, choosing the same file again after repairing it would go unnoticed.
          target.value = '';
        }}
      />
      {file ? <Preview file={file} /> : <Tone tone="muted" icon={UploadIcon} size={24} />}
      <strong>{file ? reveal(file.name) : t('new_project.zip.drop')}</strong>
      <span>
        {file
          ? t('new_project.zip.replace', { size: formatSize(file.size, i18n.language) })
          : t('new_project.zip.limit', { size: formatSize(MAX_ZIP_BYTES, i18n.language) })}
      </span>
    </label>
  );
}
