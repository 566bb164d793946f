import { sql } from 'kysely';
import type { Platform } from '../../platform/platform.ts';
import { askStripe } from './client.ts';
import { REVERSAL_EVENTS, sessionOfEvent } from './events.ts';
import { syncPayment } from './payments.ts';

/** Stripe keeps events for 30 days. */
function reversedSessions(platform: Platform): Promise<string[]> {
  return askStripe(platform, async (stripe) => {
    const sessions: string[] = [];
    for await (const event of stripe.events.list({ types: REVERSAL_EVENTS, limit: 100 })) {
      const sessionId = await sessionOfEvent(platform, event);
      if (sessionId) sessions.push(sessionId);
    }
    return sessions;
  });
}

/** One payment's failure must not hold up the others. Tomorrow's run tries it again. */
async function syncEach(platform: Platform, sessionIds: string[]): Promise<void> {
  for (const sessionId of new Set(sessionIds)) {
    await syncPayment(platform, sessionId).catch((err) =>
      platform.log.error({ err, sessionId }, "A payment wasn't reconciled"),
    );
  }
}

/** Catches what webhooks didn't tell us: payments that haven't ended here, and recent refunds and disputes. */
export async function reconcileWithStripe(platform: Platform): Promise<void> {
  const { db, settings } = platform;
  if (!settings.STRIPE_SECRET_KEY) return;
  const unfinished = await db
    .selectFrom('payments')
    .select('session_id')
    .where('status', 'in', ['open', 'processing'])
    // A session that the current key can't see would otherwise be asked for every day.
    .where('created_at', '>', sql<Date>`now() - interval '90 days'`)
    .execute();
  await syncEach(
    platform,
    unfinished.map((payment) => payment.session_id),
  );
  await syncEach(platform, await reversedSessions(platform));
}
