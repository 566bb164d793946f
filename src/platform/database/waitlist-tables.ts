import type { Generated } from 'kysely';

/** What a visitor left in a public form. */
interface SubmissionsTable {
  id: Generated<string>;
  first_name: string;
  last_name: string;
  email: string;
  company: string | null;
  /** When it was mailed to the operator. */
  mailed_at: Date | null;
  created_at: Generated<Date>;
}

interface LoginCodesTable {
  id: Generated<string>;
  /** SHA-256 of the code, which itself is never stored. */
  hash: string;
  note: string | null;
  registration_id: string | null;
  used_by: string | null;
  used_at: Date | null;
  revoked_at: Date | null;
  mailed_at: Date | null;
  expires_at: Date;
  created_at: Generated<Date>;
}

/** How often something was tried in a window of time, by all processes together. */
interface AttemptsTable {
  key: string;
  count: number;
  ends_at: Date;
}

export interface WaitlistTables {
  waitlist_registrations: SubmissionsTable;
  contact_messages: SubmissionsTable & { body: string };
  login_codes: LoginCodesTable;
  attempts: AttemptsTable;
}
