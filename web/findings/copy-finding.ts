import { t } from 'i18next';
import type { Finding } from '../../src/contract/index.ts';
import { copyText } from '../ui/clipboard.ts';

export function copyFinding({ body }: Finding): Promise<void> {
  return copyText(body, { copied: t('finding.copied'), failed: t('finding.copy_failed') });
}
