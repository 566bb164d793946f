import type Stripe from 'stripe';
import type { Acting } from '../../accounts/change-organisation.ts';
import { recordAction } from '../../accounts/record-action.ts';
import type { BillingCustomer } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';
import type { Platform } from '../../platform/platform.ts';
import { RequestError } from '../../platform/request-error.ts';
import { askStripe, isNotFound, stripeOf } from './client.ts';

function customerRow(db: Db, organisationId: string) {
  return db.selectFrom('billing_customers').where('organisation_id', '=', organisationId);
}

const DETAILS = ['name', 'email', 'country', 'postal_code'] as const;

export async function getCustomer(db: Db, organisationId: string): Promise<BillingCustomer | null> {
  return (await customerRow(db, organisationId).select(DETAILS).executeTakeFirst()) ?? null;
}

export function findStripeCustomer(db: Db, organisationId: string) {
  return customerRow(db, organisationId)
    .select(['stripe_id', ...DETAILS])
    .executeTakeFirst();
}

export async function requireCustomer({ db, settings }: Platform, organisationId: string) {
  // With no Stripe, that is the cause to name.
  await stripeOf(settings);
  const customer = await findStripeCustomer(db, organisationId);
  if (!customer) throw new RequestError(400, 'Set your billing information first.');
  return customer;
}

function toParams(organisationId: string, { name, email, country, postal_code }: BillingCustomer) {
  return {
    name,
    email,
    address: { country, postal_code },
    tax: { validate_location: 'immediately' },
    metadata: { organisation_id: organisationId },
  } satisfies Stripe.CustomerCreateParams & Stripe.CustomerUpdateParams;
}

export async function createCustomer(
  platform: Platform,
  by: Acting,
  details: BillingCustomer,
): Promise<BillingCustomer> {
  const { db } = platform;
  const exists = new RequestError(409, 'The billing information is already saved. Update it instead.');
  if (await getCustomer(db, by.organisationId)) throw exists;

  const { id } = await askStripe(platform, (stripe) => stripe.customers.create(toParams(by.organisationId, details)));
  const isFirst = await db.transaction().execute(async (tx) => {
    const { numInsertedOrUpdatedRows } = await tx
      .insertInto('billing_customers')
      .values({ organisation_id: by.organisationId, stripe_id: id, ...details })
      .onConflict((conflict) => conflict.column('organisation_id').doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) await recordAction(tx, { ...by, action: 'billing.create_customer' });
    return Boolean(numInsertedOrUpdatedRows);
  });
  if (isFirst) return details;
  // Another request won. If this fails, an unused customer stays at Stripe, and is logged.
  await askStripe(platform, (stripe) => stripe.customers.del(id)).catch(() => undefined);
  throw exists;
}

export async function updateCustomer(
  platform: Platform,
  by: Acting,
  changes: Partial<BillingCustomer>,
): Promise<BillingCustomer> {
  const { stripe_id, ...saved } = await requireCustomer(platform, by.organisationId);
  const details = { ...saved, ...changes };
  const params = toParams(by.organisationId, details);
  const { id } = await askStripe(platform, (stripe) =>
    stripe.customers.update(stripe_id, params).catch((error) => {
      if (isNotFound(error)) return stripe.customers.create(params);
      throw error;
    }),
  );
  await platform.db.transaction().execute(async (tx) => {
    await tx
      .updateTable('billing_customers')
      .set({ stripe_id: id, ...details })
      .where('organisation_id', '=', by.organisationId)
      .execute();
    await recordAction(tx, { ...by, action: 'billing.update_customer' });
  });
  return details;
}
