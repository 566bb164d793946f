import { sql } from 'kysely';
import { notify } from '../accounts/notices/notify.ts';
import type { Platform } from '../platform/platform.ts';
import { fundsOf } from './funds.ts';
import { settle } from './ledger.ts';
import { reconcileWithStripe } from './stripe/reconcile.ts';
import { forgetOldEstimates } from './stripe/tax.ts';

/** The ledger marks each fall below the level in the transaction that causes it. */
export function sendLowBalanceNotices({ db, queue }: Platform): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const due = await tx
      .updateTable('billing_limits')
      .set({ is_notice_due: false })
      .where('is_notice_due', '=', true)
      .returning('organisation_id')
      .execute();
    for (const { organisation_id } of due) {
      const { balance, reserved } = await fundsOf(tx, organisation_id);
      await notify(queue, tx, organisation_id, { kind: 'low_balance', balance: balance + reserved });
    }
  });
}

/** A scan's end settles it. If one ever doesn't, that is our fault, so all of its reservation goes back. */
export async function releaseAbandonedReservations({ db, log }: Platform): Promise<void> {
  const longAgo = sql<Date>`now() - interval '10 minutes'`;
  const abandoned = await db
    .selectFrom('open_reservations')
    .leftJoin('scans', 'scans.id', 'scan_id')
    .select('scan_id')
    .where((eb) => eb('scans.id', 'is', null).or('finished_at', '<', longAgo))
    .execute();
  for (const { scan_id: scanId } of abandoned) {
    const charged = await db.transaction().execute((tx) => settle(tx, scanId, 0n));
    if (charged !== undefined) log.warn({ scanId }, 'Returned the reservation of a scan that ended without settling');
  }
}

export async function workOnBilling(platform: Platform): Promise<void> {
  const { db, queue } = platform;
  await queue.work('billing.tick', 1, async () => {
    await releaseAbandonedReservations(platform);
    await sendLowBalanceNotices(platform);
  });
  await queue.work('billing.reconcile', 1, async () => {
    await forgetOldEstimates(db);
    await reconcileWithStripe(platform);
  });
  await queue.schedule('billing.tick', '* * * * *');
  await queue.schedule('billing.reconcile', '17 3 * * *');
}
