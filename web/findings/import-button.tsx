import { UploadIcon } from '@primer/octicons-react';
import { Button } from '@primer/react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Imported, MAX_SARIF_MEGABYTES } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';
import type { ProjectParams } from '../navigation/paths.ts';
import { showToast } from '../ui/toast-store.ts';

const COUNTS = ['created', 'merged', 'known', 'dismissed', 'fixed', 'skipped'] as const satisfies (keyof Imported)[];

export function ImportButton({ params, onImported }: { params: ProjectParams; onImported: () => Promise<unknown> }) {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  const [isImporting, setImporting] = useState(false);
  const fail = (cause: string) => showToast('error', t('imports.failed', { cause }));

  async function importFile(file: File) {
    if (file.size > MAX_SARIF_MEGABYTES * 2 ** 20) return fail(t('imports.too_large', { limit: MAX_SARIF_MEGABYTES }));
    const log = await new Response(file).json().catch(() => undefined);
    if (!log) return fail(t('imports.not_json'));
    const result = await send(api.imports.sarif, params, log);
    await onImported();
    const counts = COUNTS.filter((name) => result[name] > 0).map((name) =>
      t(`imports.${name}`, { number: result[name] }),
    );
    showToast('success', counts.length > 0 ? [t('imports.done'), ...counts].join(' ') : t('imports.empty'));
  }

  async function choose(chooser: HTMLInputElement) {
    const file = chooser.files?.[0];
    // Otherwise the same file couldn't be chosen again.
    chooser.value = '';
    if (!file) return;
    setImporting(true);
    await importFile(file).catch((error) => fail(messageOf(error)));
    setImporting(false);
  }

  return (
    <>
      <Button
        leadingVisual={UploadIcon}
        loading={isImporting}
        loadingAnnouncement={t('common.loading')}
        onClick={() => input.current?.click()}
      >
        {t('imports.action')}
      </Button>
      <input ref={input} type="file" accept=".sarif,.json" hidden onChange={(event) => choose(event.currentTarget)} />
    </>
  );
}
