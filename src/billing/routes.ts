import { actingIn } from '../accounts/change-organisation.ts';
import { api, type Handler, route } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { getSummary, grantCredit, setLimits } from './account.ts';
import { confirmTopUp, startTopUp } from './stripe/checkout.ts';
import { createCustomer, getCustomer, updateCustomer } from './stripe/customer.ts';
import { listInvoices } from './stripe/invoices.ts';
import { estimateTax } from './stripe/tax.ts';
import { exportUsage, listUsage } from './usage.ts';

export function billingRoutes(platform: Platform & { publicUrl(): string }): Handler[] {
  const { db } = platform;
  const { billing } = api;
  return [
    route(billing.summary, ({ params }) => getSummary(platform, params.org)),
    route(billing.setLimits, async (input) => {
      await setLimits(db, actingIn(input), input.body);
      return getSummary(platform, input.params.org);
    }),
    route(billing.getCustomer, ({ params }) => getCustomer(db, params.org)),
    route(billing.createCustomer, (input) => createCustomer(platform, actingIn(input), input.body)),
    route(billing.updateCustomer, (input) => updateCustomer(platform, actingIn(input), input.body)),
    route(billing.estimateTax, ({ params, body }) => estimateTax(platform, params.org, body.amount)),
    route(billing.addCredits, async (input) => ({
      url: await startTopUp(platform, actingIn(input), input.body.amount, platform.publicUrl()),
    })),
    route(billing.callback, async ({ params, body }) => ({
      credits: String(await confirmTopUp(platform, params.org, body.session_id)),
    })),
    route(billing.invoices, ({ params, query }) => listInvoices(platform, params.org, query)),
    route(billing.usage, ({ params, query }) => listUsage(db, params.org, query)),
    route(billing.exportUsage, async ({ params }) => exportUsage(db, params.org)),
    route(billing.grant, async (input) => ({
      balance: String(await grantCredit(db, actingIn(input), BigInt(input.body.amount))),
    })),
  ];
}
