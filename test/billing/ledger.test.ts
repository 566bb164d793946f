import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { releaseAbandonedReservations, sendLowBalanceNotices } from '../../src/billing/jobs.ts';
import { lockFunds, settle } from '../../src/billing/ledger.ts';
import { api } from '../../src/contract/index.ts';
import { connectPostgres } from '../../src/platform/database/postgres.ts';
import { createFirstTables } from '../../src/platform/migrations/0001-accounts-projects-scans.ts';
import { createBillingTables } from '../../src/platform/migrations/0006-billing.ts';
import { lockProject } from '../../src/projects/queries.ts';
import { saveStep } from '../../src/scans/agents/steps.ts';
import { claimScan, endScan, failScan } from '../../src/scans/claim.ts';
import { databases, newStorage } from '../support/databases.ts';
import { eventually } from '../support/server.ts';
import { billingSuite, dollars } from './support.ts';

const { billing } = api;

/** Does what a worker does: claims the scan, pays for a step, and ends it. */
async function workOn(
  { db },
  scanId: string,
  cost: bigint,
  ending: 'completed' | 'crashed' | 'source_error' = 'completed',
) {
  const claim = await claimScan(db, scanId);
  if (!claim) return;
  await saveStep(db, claim, { agent: 'survey', index: 0, cost: String(cost) }).catch((error) => {
    expect(error.message).toMatch(/was cancelled/);
  });
  if (ending === 'completed') await db.transaction().execute((tx) => endScan(tx, claim, { status: 'completed' }));
  else await failScan(db, claim, ending, 'It failed.');
}

const suites = { embedded: billingSuite('embedded'), postgres: billingSuite('postgres') };

describe.each(databases)('the ledger on %s', (database) => {
  const suite = suites[database];
  const { newOrganisation, deliver } = suite;
  const entriesOf = (org: string) =>
    suite.db.selectFrom('ledger_entries').selectAll().where('organisation_id', '=', org).orderBy('id').execute();

  test('fifty simultaneous starts against money for three start exactly three', async () => {
    const { grant, addProject, startScan, balance } = await newOrganisation(null);
    await grant(dollars(3.5));
    // Scans of one project wait for its lock, which would hide a race between projects.
    const projects = await Promise.all(Array.from({ length: 10 }, () => addProject()));
    const replies = await Promise.all(
      Array.from({ length: 50 }, (_, index) => startScan(projects[index % 10], dollars(1))),
    );
    const refused = replies.filter(({ status }) => status !== 201);
    expect(refused).toHaveLength(47);
    for (const reply of refused)
      expect(reply).toMatchObject({ status: 402, body: { error: expect.stringContaining('$0.50 is missing') } });
    expect(await balance()).toBe(dollars(0.5));
    expect(await suite.db.selectFrom('scans').select('id').where('project_id', 'in', projects).execute()).toHaveLength(
      3,
    );
  });

  const action = fc.record({
    kind: fc.constantFrom(
      ...'pay pay replay replay confirm refund dispute start start start start cancel completed completed crashed source_error'.split(
        ' ',
      ),
    ),
    pick: fc.nat(99),
    cents: fc.integer({ min: 1, max: 600 }),
  });
  const rounds = fc.array(fc.array(action, { minLength: 6, maxLength: 12 }), { minLength: 5, maxLength: 5 });

  test('the balance adds up through any mix of simultaneous payments, replays, scans and refunds', async () => {
    const { account } = suite.stripe;
    const seen = new Set<string>();
    const property = fc.asyncProperty(rounds, async (plan) => {
      const acme = await newOrganisation();
      const projects = [await acme.addProject(), await acme.addProject()];
      const [payments, events, scans] = [[], [], []];
      const announce = async (event) => events.push(event) && expect(await deliver(event)).toBe(200);

      async function perform({ kind, pick, cents }) {
        const [payment, event, scan] = [payments, events, scans].map((list) => list[pick % list.length]);
        if (kind === 'pay') {
          // Multiples of 5 have a whole tax, so six cents refunded take back five.
          const credit = 500 + cents * 5;
          const session = await acme.topUp(credit);
          const paid = account.pay(session);
          payments.push({ session, credit, refunded: 0 });
          await Promise.all([announce(paid), acme.confirm(session)]);
        } else if (kind === 'start') {
          const project = projects[pick % 2];
          const { status, body } = await acme.startScan(project, BigInt(cents) * 2000n);
          expect([201, 402]).toContain(status);
          seen.add(String(status));
          if (status === 201) scans.push({ project, scan: body.id });
        } else if (kind === 'replay') {
          if (event) await announce(event);
        } else if (kind === 'confirm') {
          if (payment) expect((await acme.confirm(payment.session)).body.credits).toBe(`${payment.credit}000`);
        } else if (kind === 'refund') {
          if (!payment || payment.refunded + cents * 5 > payment.credit) return;
          payment.refunded += cents * 5;
          await announce(account.refund(payment.session, cents * 6));
        } else if (kind === 'dispute') {
          // A dispute that is won stays won.
          if (!payment || payment.dispute === 'won') return;
          payment.dispute = pick % 3 > 0 ? 'lost' : 'won';
          await announce(account.dispute(payment.session, (payment.credit / 5) * 6, payment.dispute));
        } else if (kind === 'cancel') {
          if (scan) await acme.owner.ok(api.scans.cancel, scan);
        } else if (scan) await workOn(suite, scan.scan, BigInt(cents) * 777n, kind);
      }

      for (const round of plan) {
        await Promise.all(round.map(perform));
        let sum = 0n;
        for (const { kind, amount, balance } of await entriesOf(acme.org)) {
          sum += amount;
          seen.add(kind);
          expect(balance).toBe(sum);
          if (kind === 'reservation') expect(balance).toBeGreaterThanOrEqual(0n);
        }
        expect(await acme.balance()).toBe(sum);
      }
      await Promise.all(scans.map((scan) => acme.owner.ok(api.scans.cancel, scan)));

      // Worked out from what Stripe and the scans did, without the ledger.
      let expected = 0n;
      for (const { credit, refunded, dispute } of payments)
        if (dispute !== 'lost') expected += BigInt(credit - refunded) * 1000n;
      for (const scan of await suite.db.selectFrom('scans').selectAll().where('project_id', 'in', projects).execute()) {
        if (scan.fail_reason !== 'crashed') expected -= BigInt(Math.min(Number(scan.used), Number(scan.reserved)));
      }
      expect(await acme.owner.ok(billing.summary)).toMatchObject({ balance: String(expected), reserved: '0' });
      expect((await entriesOf(acme.org)).filter(({ kind }) => kind === 'settlement')).toHaveLength(scans.length);
    });
    await fc.assert(property, { seed: 7, numRuns: 3, endOnFailure: true });
    expect([...seen].sort()).toEqual(['201', '402', 'dispute', 'refund', 'reservation', 'settlement', 'top_up']);
  });

  test('the database refuses edits, overdrafts, and settlements that no reservation covers', async () => {
    const { db } = suite;
    const { org, grant, balance } = await newOrganisation(null);
    await grant(10n);
    const scan_id = randomUUID();
    const add = (kind, amount, id = scan_id) =>
      db.insertInto('ledger_entries').values({ organisation_id: org, kind, amount, scan_id: id }).execute();
    for (const edit of [
      'update ledger_entries set amount = 1',
      'delete from ledger_entries',
      'truncate ledger_entries',
    ]) {
      await expect(sql.raw(edit).execute(db)).rejects.toThrow('append-only');
    }
    await expect(add('reservation', -11n)).rejects.toThrow('reservations_are_covered');
    await expect(add('settlement', 0n)).rejects.toThrow('needs an open reservation');
    await add('reservation', -4n);
    await expect(add('settlement', 5n)).rejects.toThrow('needs an open reservation');
    const charges = await Promise.all([1, 2, 3].map(() => db.transaction().execute((tx) => settle(tx, scan_id, 1n))));
    expect(charges.sort()).toEqual([1n, undefined, undefined]);
    await expect(add('settlement', 1n)).rejects.toThrow('needs an open reservation');
    await expect(add('reservation', -1n)).rejects.toThrow('once_for_each_scan');

    // No such scan exists, so nothing else would settle this one.
    await add('reservation', -9n, randomUUID());
    await releaseAbandonedReservations(suite.platform);
    expect(await balance()).toBe(9n);
  });

  test('a grant keeps every digit, and a wrong one changes nothing', async () => {
    const { org, grant, balance } = await newOrganisation(null);
    expect(await grant(2n ** 53n + 1n)).toEqual({ balance: '9007199254740993' });
    for (const amount of ['0', '-1', '1.5', 5, '9'.repeat(18), '9'.repeat(19)]) {
      expect((await suite.client.send(billing.grant, { org }, { body: { amount } })).body.error).toMatch(/^amount: /);
    }
    expect((await suite.client.send(billing.grant, { org: randomUUID() }, { body: { amount: '1' } })).status).toBe(404);
    expect(await balance()).toBe(2n ** 53n + 1n);
  });
});

describe('spending', () => {
  const suite = suites.postgres;
  const { newOrganisation, deliver } = suite;
  const work = (scanId: string, cost: bigint) => workOn(suite, scanId, cost);

  test.each(['deleteOrganisation', 'deleteAccount'])(
    "%s waits for a scan's start, and doesn't deadlock with it",
    async (call) => {
      const { owner, org, addProject } = await newOrganisation(null);
      const project = await addProject();
      const waiting = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
      const { deletion } = await suite.db.transaction().execute(async (tx) => {
        await lockProject(tx, project);
        const deletion = owner.send(api.privacy[call]);
        await eventually(async () => expect((await waiting.execute(suite.db)).rows).not.toEqual([]));
        await lockFunds(tx, org);
        return { deletion };
      });
      expect((await deletion).status).toBe(200);
    },
  );

  test('a negative balance stops agents, and no free scan', async () => {
    const { topUp, addProject, startScan, balance } = await newOrganisation();
    const [session, project] = [await topUp(500), await addProject()];
    await deliver(suite.stripe.account.pay(session));
    await work((await startScan(project, dollars(5))).body.id, dollars(2));
    await deliver(suite.stripe.account.refund(session, 600));
    expect(await balance()).toBe(dollars(-2));
    expect((await startScan(project, dollars(1))).body.error).toContain('the balance is -$2.00: $3.00 is missing');
    expect((await startScan(project, 0n)).status).toBe(201);
  });

  test("the monthly cap counts this month's costs and what is reserved", async () => {
    const { owner, org, grant, addProject, startScan } = await newOrganisation(null);
    const project = await addProject();
    await grant(dollars(100));
    const lastMonth = {
      organisation_id: org,
      scan_id: randomUUID(),
      created_at: sql<Date>`date_trunc('month', now(), 'UTC') - interval '1 second'`,
    };
    await suite.db
      .insertInto('ledger_entries')
      .values({ ...lastMonth, kind: 'reservation', amount: dollars(-50) })
      .execute();
    await owner.ok(billing.setLimits, {}, { body: { monthly_cap: String(dollars(10)) } });

    const { id } = (await startScan(project, dollars(8))).body;
    expect((await startScan(project, dollars(3))).body.error).toContain('cap of $10.00 leaves $2.00: $1.00 is missing');
    await work(id, dollars(7));
    expect((await startScan(project, dollars(3))).status).toBe(201);
    expect((await owner.ok(billing.summary)).spent_this_month).toBe(String(dollars(10)));
    await owner.ok(billing.setLimits, {}, { body: { monthly_cap: null } });
    expect((await startScan(project, dollars(3))).status).toBe(201);
  });

  test('a low balance is told once for each fall, and a reservation is no fall', async () => {
    const { owner, org, grant, addProject, startScan } = await newOrganisation(null);
    const project = await addProject();
    const channel = {
      organisation_id: org,
      kind: 'mail',
      name: 'Owners',
      events: '["low_balance"]',
      sealed_destination: '',
    } as const;
    await suite.db.insertInto('notice_channels').values(channel).execute();
    const send = vi.spyOn(suite.platform.queue, 'send').mockResolvedValue();
    async function told() {
      await sendLowBalanceNotices(suite.platform);
      return send.mock.calls.filter(([, name]) => name === 'notice.send').map(([, , job]) => job.content.balance);
    }
    const spend = async (amount) => work((await startScan(project, dollars(amount))).body.id, dollars(amount));

    expect((await owner.ok(billing.summary)).is_low).toBe(false);
    await grant(dollars(8));
    const { id } = (await startScan(project, dollars(8))).body;
    expect(await told()).toEqual([]);
    await work(id, dollars(4));
    expect(await told()).toEqual(['400000']);
    await spend(1);
    expect(await told()).toEqual(['400000']);
    expect((await owner.ok(billing.summary)).is_low).toBe(true);
    await grant(dollars(2));
    await spend(3);
    expect(await told()).toEqual(['400000', '200000']);
    send.mockRestore();
  });

  test('usage names each scan, even a deleted one, in pages and as CSV', async () => {
    const { owner, org, grant, addProject, startScan } = await newOrganisation(null);
    const project = await addProject('=1+1');
    await grant(dollars(5));
    const { id } = (await startScan(project, dollars(2))).body;
    await work(id, 12_345n);
    expect((await owner.ok(billing.usage))[0].scan.deleted).toBe(false);
    await owner.ok(api.projects.delete, { project });

    const scan = { id, number: 1, project_name: '=1+1', deleted: true };
    expect(await owner.pages(billing.usage, {}, { limit: 2 })).toMatchObject([
      [
        { kind: 'settlement', amount: '187655', balance: '487655', scan_cost: '12345', scan },
        { kind: 'reservation', amount: '-200000', balance: '300000', scan_cost: null, scan },
      ],
      [{ kind: 'grant', amount: '500000', scan: null }],
    ]);
    const csv = await (await owner.fetch(`/api/organisations/${org}/billing/usage.csv`)).text();
    expect(csv.replace(/^20[^,]+,/gm, '').split('\r\n')).toEqual([
      'time,kind,amount_usd,balance_usd,project,scan_number,scan_id,scan_cost_usd,payment_id',
      `settlement,1.87655,4.87655,'=1+1,1,${id},0.12345,`,
      `reservation,-2.00000,3.00000,'=1+1,1,${id},,`,
      'grant,5.00000,5.00000,,,,,',
      '',
    ]);
  });
});

test('a balance from before the ledger becomes its first entry', async () => {
  const { db } = await connectPostgres((await newStorage('postgres')).DATABASE_URL, console);
  onTestFinished(() => db.destroy());
  await createFirstTables(db);
  await db
    .insertInto('organisations')
    .values([0n, 70n].map((balance) => ({ name: 'Shop', balance })))
    .execute();
  await createBillingTables(db);
  const entries = db.selectFrom('ledger_entries').innerJoin('organisations', 'organisations.id', 'organisation_id');
  expect(await entries.select(['kind', 'amount', 'organisations.balance']).execute()).toEqual([
    { kind: 'opening', amount: 70n, balance: 70n },
  ]);
});
