import type { ColumnType, Generated } from 'kysely';

/** Money is in 1/100000 USD. A trigger moves the organisation's balance with each row, and another refuses edits. */
interface LedgerEntriesTable {
  id: Generated<bigint>;
  organisation_id: string;
  kind: 'opening' | 'grant' | 'top_up' | 'refund' | 'dispute' | 'reservation' | 'settlement';
  amount: bigint;
  /** After this entry. */
  balance: ColumnType<bigint, never, never>;
  scan_id: string | null;
  scan_number: number | null;
  project_id: string | null;
  project_name: string | null;
  session_id: string | null;
  created_at: Generated<Date>;
}

/** The reservations that have no settlement yet. Only the ledger's trigger writes here. */
interface OpenReservationsTable {
  scan_id: string;
  organisation_id: string;
  amount: bigint;
}

interface LimitsTable {
  organisation_id: string;
  monthly_cap: bigint | null;
  low_balance: bigint;
  /** The balance fell below `low_balance`, and nobody has been told yet. */
  is_notice_due: Generated<boolean>;
}

interface CustomersTable {
  organisation_id: string;
  stripe_id: string;
  name: string;
  email: string;
  country: string;
  postal_code: string;
}

interface TaxEstimatesTable {
  id: Generated<string>;
  organisation_id: string;
  place: string;
  cents: number;
  /** Null while Stripe is being asked. */
  tax: number | null;
  created_at: Generated<Date>;
}

export type PaymentStatus = 'open' | 'processing' | 'paid' | 'failed' | 'expired';

/** Money that goes back to a payer, under Stripe's id of the refund, the dispute, or the charge that totals refunds. */
export interface Reversal {
  id: string;
  kind: 'refund' | 'dispute' | 'refunded_so_far';
  /** With tax. */
  cents: number;
  stage: 'asked' | 'taken' | 'undone';
}

/** A Checkout session for an organisation's credit. */
interface PaymentsTable {
  session_id: string;
  organisation_id: string;
  status: PaymentStatus;
  payment_intent_id: string | null;
  reversals: ColumnType<Reversal[], never, string>;
  created_at: Generated<Date>;
}

export interface BillingTables {
  ledger_entries: LedgerEntriesTable;
  open_reservations: OpenReservationsTable;
  billing_limits: LimitsTable;
  billing_customers: CustomersTable;
  tax_estimates: TaxEstimatesTable;
  payments: PaymentsTable;
}
