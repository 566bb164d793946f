import type { ColumnType, Generated } from 'kysely';

export type StoredDismissalKind = 'false_alarm' | 'accepted_risk' | 'test_code';

export interface FindingTriageColumns {
  /** These two repeat its last event while it is dismissed, so that they can be indexed. */
  dismissal_kind: StoredDismissalKind | null;
  dismissed_until: Date | null;
  assignee_id: string | null;
  from_rule_change: Generated<boolean>;
  code_owners: ColumnType<string[], never, string>;
  /** The rest repeat its last sighting, so that a list is filtered and sorted without reading any. */
  listed_rule: Generated<string>;
  listed_title: Generated<string>;
  listed_file: Generated<string>;
  listed_evidence: Generated<string>;
  search_text: Generated<string>;
}

export interface EventTriageColumns {
  kind: StoredDismissalKind | null;
  user_id: string | null;
  /** On a dismissal, when it ends. On a reopening, the end that caused it. */
  expires_at: Date | null;
  /** A change's copy of a dismissal on the project's own branch. GitHub isn't told its reason. */
  is_from_branch: Generated<boolean>;
}

interface AssignmentsTable {
  id: Generated<bigint>;
  finding_id: string;
  user_id: string | null;
  assignee_id: string | null;
  is_removal: boolean;
  created_at: Generated<Date>;
}

/** What the last scan of a project's own code read, and with which build. */
interface SurveysTable {
  project_id: string;
  scan_number: number;
  engine_version: string;
  config_hash: string;
  file_hashes: ColumnType<[path: string, hash: string][], string, string>;
}

export interface TriageTables {
  finding_assignments: AssignmentsTable;
  project_surveys: SurveysTable;
  /** The scans whose notices have been sent. */
  announced_scans: { scan_id: string };
}
