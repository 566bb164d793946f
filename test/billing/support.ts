import { afterAll, beforeAll } from 'vitest';
import { api } from '../../src/contract/index.ts';
import { type Database, newStorage } from '../support/databases.ts';
import { startTestServer } from '../support/server.ts';
import { startLocalStripe } from '../support/stripe/local-stripe.ts';
import { addProject } from '../support/teams.ts';

/** The stand-in adds 20% of tax in France. */
export const PARIS = { name: 'Acme', email: 'pay@acme.example', country: 'FR', postal_code: '75001' };

export const dollars = (amount: number) => BigInt(Math.round(amount * 100_000));

// No worker runs, so a scan ends only when a test ends it, and the model is never asked.
const SETTINGS = {
  SCAN_CONCURRENCY: '0',
  LOG_LEVEL: 'silent',
  AI_MODEL: 'compatible/unused',
  AI_PRICE_INPUT: '1',
  AI_PRICE_OUTPUT: '1',
};

/** One server and one Stripe for the enclosing suite. */
export function billingSuite(database: Database) {
  const suite = {} as Awaited<ReturnType<typeof startTestServer>> & {
    stripe: Awaited<ReturnType<typeof startLocalStripe>>;
  };
  beforeAll(async () => {
    const stripe = await startLocalStripe();
    const settings = { ...SETTINGS, ...stripe.settings, AI_BASE_URL: `${stripe.settings.STRIPE_API_URL}/no-model` };
    Object.assign(suite, await startTestServer({ ...(await newStorage(database)), ...settings }), { stripe });
  });
  afterAll(async () => {
    await suite.close?.();
    suite.stripe?.close();
  });

  /** A new organisation, and what its owner can do there. */
  async function newOrganisation(customer: object | null = PARIS) {
    const owner = await suite.addStranger();
    const { org } = owner;
    if (customer) await owner.ok(api.billing.createCustomer, {}, { body: customer });
    return {
      owner,
      org,
      balance: async () => BigInt((await owner.ok(api.organisations.get)).balance),
      grant: (amount: bigint) => suite.client.ok(api.billing.grant, { org }, { body: { amount: String(amount) } }),
      confirm: (session_id: string) => owner.send(api.billing.callback, {}, { body: { session_id } }),
      startScan: (project: string, budget: bigint) =>
        owner.send(api.scans.create, { project }, { body: { kind: 'manual', budget: String(budget) } }),
      async topUp(amount: number): Promise<string> {
        return (await owner.ok(api.billing.addCredits, {}, { body: { amount } })).url.split('/').at(-1);
      },
      addProject: (name?: string) => addProject(suite, org, name),
    };
  }

  return Object.assign(suite, {
    newOrganisation,
    deliver: (event, signing?) => suite.stripe.deliver(suite.url, event, signing),
  });
}
