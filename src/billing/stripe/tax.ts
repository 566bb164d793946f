import { sql } from 'kysely';
import type { TaxEstimate } from '../../contract/index.ts';
import type { Db, Tx } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { askStripe } from './client.ts';
import { requireCustomer } from './customer.ts';

const MOST_IN_AN_HOUR = 30;
const A_DAY_AGO = sql<Date>`now() - interval '1 day'`;

interface Question {
  organisation_id: string;
  place: string;
  cents: number;
}

/** The kept answer, or else a row for the new one, which counts towards the hour's limit from now. */
async function findOrStart(tx: Tx, question: Question): Promise<{ id: string; tax: number | null }> {
  const { organisation_id } = question;
  await tx
    .selectFrom('billing_customers')
    .select('name')
    .where('organisation_id', '=', organisation_id)
    .forUpdate()
    .execute();
  const estimates = tx.selectFrom('tax_estimates').where('organisation_id', '=', organisation_id);
  const kept = await estimates
    .select(['id', 'tax'])
    .where('place', '=', question.place)
    .where('cents', '=', question.cents)
    .where('tax', 'is not', null)
    .where('created_at', '>', A_DAY_AGO)
    .executeTakeFirst();
  if (kept) return kept;

  const recent = await estimates.select('id').where('created_at', '>', sql<Date>`now() - interval '1 hour'`).execute();
  if (recent.length >= MOST_IN_AN_HOUR) {
    const remedy = 'You can still pay: the payment page shows the tax.';
    throw new RequestError(429, `Tax can be estimated for ${MOST_IN_AN_HOUR} different amounts in an hour. ${remedy}`);
  }
  return tx.insertInto('tax_estimates').values(question).returning(['id', 'tax']).executeTakeFirstOrThrow();
}

/** Stripe charges for each calculation, so an answer is kept for a day and new ones are limited. */
export async function estimateTax(platform: Platform, organisationId: string, cents: number): Promise<TaxEstimate> {
  const { db } = platform;
  const { stripe_id, country, postal_code } = await requireCustomer(platform, organisationId);
  const question = { organisation_id: organisationId, place: `${country} ${postal_code}`, cents };
  const estimate = await db.transaction().execute((tx) => findOrStart(tx, question));
  if (estimate.tax !== null) return { tax: estimate.tax, total: cents + estimate.tax };

  const { tax_amount_exclusive: tax } = await askStripe(platform, (stripe) =>
    stripe.tax.calculations.create({
      currency: 'usd',
      customer: stripe_id,
      line_items: [{ amount: cents, reference: 'credit', tax_behavior: 'exclusive' }],
    }),
  ).catch(async (error) => {
    await db.deleteFrom('tax_estimates').where('id', '=', estimate.id).execute();
    throw error;
  });
  await db.updateTable('tax_estimates').set({ tax }).where('id', '=', estimate.id).execute();
  return { tax, total: cents + tax };
}

export async function forgetOldEstimates(db: Db): Promise<void> {
  await db.deleteFrom('tax_estimates').where('created_at', '<=', A_DAY_AGO).execute();
}
