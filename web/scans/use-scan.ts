import type { SWRResponse } from 'swr';
import { api, isFinal, type Scan } from '../../src/contract/index.ts';
import { POLL_MS, useCall } from '../api/queries.ts';
import type { ScanParams } from '../navigation/paths.ts';

const untilItEnds = (scan: Scan | undefined) => (scan && isFinal(scan.status) ? 0 : POLL_MS);

export function useScan(params: ScanParams): SWRResponse<Scan, unknown> {
  return useCall(api.scans.get, params, { refreshInterval: untilItEnds });
}
