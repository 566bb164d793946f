import { useTranslation } from 'react-i18next';
import type { ScanCoverage } from '../../src/contract/index.ts';

/** A scan's layers, with its dependencies as one more whether or not the config requires them. */
export function useLayers(coverage: ScanCoverage | null): ScanCoverage['layers'] {
  const { t } = useTranslation();
  const { layers = [], dependencies } = coverage ?? {};
  if (!dependencies) return layers;
  const { status, reason, packages, unpinned } = dependencies;
  const notes = [
    packages > 0 && t('dependencies.looked_up', { count: packages }),
    unpinned > 0 && t('dependencies.unpinned', { count: unpinned }),
    reason,
  ];
  const others = layers.filter(({ layer }) => layer !== 'dependencies');
  return [...others, { layer: 'dependencies', status, reason: notes.filter(Boolean).join(' ') }];
}
