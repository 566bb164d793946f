import { useEffect, useRef } from 'react';
import type { Scan } from '../../src/contract/index.ts';
import { findingCount } from './outcome.ts';

export function useReloadOn(version: string, reload: () => unknown): void {
  const listedVersion = useRef(version);
  useEffect(() => {
    if (listedVersion.current !== version) reload();
    listedVersion.current = version;
  }, [version, reload]);
}

/** A scan and its lists are fetched apart, so a list is loaded again whenever the scan moves on. */
export function useCatchUp(scan: Scan, reload: () => unknown): void {
  useReloadOn(`${scan.id} ${scan.status} ${findingCount(scan)}`, reload);
}
