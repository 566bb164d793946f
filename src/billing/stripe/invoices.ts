import type Stripe from 'stripe';
import * as z from 'zod';
import type { Invoice, Page, PageQuery } from '../../contract/index.ts';
import { readCursor, toPage } from '../../platform/paging.ts';
import type { Platform } from '../../platform/platform.ts';
import { askStripe } from './client.ts';
import { findStripeCustomer } from './customer.ts';

const STRIPE_PAGE = 100;

function toInvoice(invoice: Stripe.Invoice): Invoice {
  return {
    id: invoice.id,
    number: invoice.number ?? null,
    created_at: new Date(invoice.created * 1000).toISOString(),
    status: invoice.status ?? null,
    amount: invoice.total,
    pdf_url: invoice.invoice_pdf ?? null,
    frontend_url: invoice.hosted_invoice_url ?? null,
  };
}

/** Always from Stripe, since an invoice's links expire. */
export async function listInvoices(
  platform: Platform,
  organisationId: string,
  page: PageQuery,
): Promise<Page<Invoice>> {
  const starting_after = readCursor(page.cursor, z.string().regex(/^\w+$/));
  const customer = (await findStripeCustomer(platform.db, organisationId))?.stripe_id;
  if (!customer) return { items: [] };
  const limit = Math.min(page.limit, STRIPE_PAGE);
  const invoices = await askStripe(platform, (stripe) =>
    stripe.invoices
      .list({ customer, starting_after, limit: Math.min(limit + 1, STRIPE_PAGE) })
      .autoPagingToArray({ limit: limit + 1 }),
  );
  return toPage(invoices, limit, ({ id }) => id, toInvoice);
}
