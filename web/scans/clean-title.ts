import { t } from 'i18next';
import type { Scan } from '../../src/contract/index.ts';
import { missedDependencies } from './outcome.ts';

/** What a scan with the outcome `clean` may claim. */
export function cleanTitle(scan: Scan): string {
  if (missedDependencies(scan)) return t('dependencies.code_only');
  return scan.change ? t('check.nothing_new') : t('scan.empty.clean.title');
}
