import { useEffect, useRef } from 'react';
import useSWR, { type SWRResponse } from 'swr';
import { api, type LogPart } from '../../src/contract/index.ts';
import { request } from '../api/client.ts';

export const LIVE_MS = 1000;

/** A log's whole text. Each poll asks only for what is new, and one more follows the deployment's end. */
export function useLog(address: string, isLive: boolean): SWRResponse<string, unknown> {
  const read = useRef({ address, text: '', last: 0 });

  async function readOn(): Promise<string> {
    if (read.current.address !== address) read.current = { address, text: '', last: 0 };
    const log = read.current;
    for (let hasMore = true; hasMore; ) {
      const { data, next } = await request<LogPart[]>(api.deployments.runLog, `${address}?after=${log.last}`);
      // Two polls can overlap.
      for (const { number, text } of data.filter((part) => part.number > log.last)) {
        Object.assign(log, { text: log.text + text, last: number });
      }
      hasMore = next !== undefined;
    }
    return log.text;
  }

  const query = useSWR(['log', address], readOn, { refreshInterval: isLive ? LIVE_MS : 0 });
  const { mutate } = query;
  useEffect(() => {
    if (!isLive) void mutate();
  }, [isLive, mutate]);
  return query;
}
