import { sql } from 'kysely';
import type { Platform } from '../../platform/platform.ts';
import { askStripe } from './client.ts';
import { MONEY_EVENTS, newsOf } from './events.ts';
import { findPayment, type News, syncPayment } from './payments.ts';

/** One payment's failure must not hold up the others. Tomorrow's run tries it again. */
function trySync(platform: Platform, news: News): Promise<void> {
  return syncPayment(platform, news).catch((err) =>
    platform.log.error({ err, sessionId: news.sessionId }, "A payment wasn't reconciled"),
  );
}

/** Catches what webhooks didn't tell us: payments that haven't ended here, and the 30 days of events that Stripe keeps. */
export async function reconcileWithStripe(platform: Platform): Promise<void> {
  const { db, settings } = platform;
  if (!settings.STRIPE_SECRET_KEY) return;
  const unfinished = await db
    .selectFrom('payments')
    .select('session_id as sessionId')
    .where('status', 'in', ['open', 'processing'])
    // A session that the current key can't see would otherwise be asked for every day.
    .where('created_at', '>', sql<Date>`now() - interval '90 days'`)
    .execute();
  for (const news of unfinished) await trySync(platform, news);

  const recent: News[] = [];
  await askStripe(platform, async (stripe) => {
    for await (const event of stripe.events.list({ types: MONEY_EVENTS, limit: 100 })) {
      const news = await newsOf(platform, event);
      if (news) recent.push(news);
    }
  });
  // Newest first, so that a refund that has failed is never taken in passing.
  for (const news of recent) {
    if (news.reversals || (await findPayment(db, news.sessionId))?.status !== 'paid') await trySync(platform, news);
  }
}
