import { useEffect, useRef } from 'react';
import type { Scan } from '../../src/contract/index.ts';
import { findingCount } from './outcome.ts';

/** A scan and its findings are fetched apart, so a list of findings is loaded again whenever the scan moves on. */
export function useCatchUp(scan: Scan, reload: () => unknown): void {
  const version = `${scan.id} ${scan.status} ${findingCount(scan)}`;
  const listedVersion = useRef(version);
  useEffect(() => {
    if (listedVersion.current !== version) reload();
    listedVersion.current = version;
  }, [version, reload]);
}
