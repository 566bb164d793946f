import type { FailReason } from '../contract/index.ts';

const OUR_FAULTS: FailReason[] = ['agent_server_unavailable', 'engine_error', 'crashed'];

/** What a scan pays: its real use, never above its reservation, and nothing if it failed through our fault. */
export function chargeOf(scan: { reserved: bigint; used: bigint; fail_reason: FailReason | null }): bigint {
  if (scan.fail_reason && OUR_FAULTS.includes(scan.fail_reason)) return 0n;
  // biome-ignore lint/complexity/useMathMinMax: Math.min throws on a bigint
  return scan.used < scan.reserved ? scan.used : scan.reserved;
}
