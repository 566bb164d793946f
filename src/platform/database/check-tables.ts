import type { ColumnType, Generated } from 'kysely';

/** A pull request or a merge group, as GitHub last described it. */
interface ChangesTable {
  project_id: string;
  /** `refs/pull/N/head`, or a merge group's commit. */
  ref: string;
  repository_id: bigint;
  pull_request: number | null;
  state: 'open' | 'closed' | 'merged';
  origin: 'member' | 'fork' | 'bot';
  author_id: bigint | null;
  head_branch: string;
  head_commit: string;
  base_branch: string;
  base_commit: string;
  /** When we asked GitHub, so that a slow answer can't overwrite a newer one. */
  read_at: Date;
  scan_id: string | null;
  approved_ignores: ColumnType<string[], never, string>;
  summary_id: bigint | null;
  summary_hash: string | null;
}

/** What was posted for one commit. It outlives its project, so that an unfinished run can still be closed. */
interface ChecksTable {
  id: Generated<string>;
  repository_id: bigint;
  head_commit: string;
  /** A post is due while there are more requests than were met. */
  requests: Generated<number>;
  requests_met: Generated<number>;
  requested_at: Generated<Date>;
  /** Our name and GitHub's for the latest run, and the scans that it speaks for. */
  external_id: Generated<string>;
  run_id: bigint | null;
  scans: string | null;
  posted_hash: string | null;
  is_completed: Generated<boolean>;
  is_annotated: Generated<boolean>;
  /** A request was sent, and its answer wasn't recorded. */
  is_unsure: Generated<boolean>;
}

/** A finding's one review comment. */
interface ThreadsTable {
  finding_id: string;
  comment_id: bigint;
}

/** An answer to a command. Its row also shows that the command was obeyed. */
interface RepliesTable {
  project_id: string;
  topic: string;
  pull_request: number;
  thread_id: bigint | null;
  text: string;
  is_sent: Generated<boolean>;
  created_at: Generated<Date>;
}

interface PostingLeasesTable {
  repository_id: bigint;
  holder: string;
  ends_at: Date;
}

interface SettingsTable {
  project_id: string;
  report_only: boolean;
  second_approver: boolean;
}

/** Who let what through, and why. Rows are only ever added. */
interface DecisionsTable {
  id: Generated<number>;
  project_id: string;
  kind:
    | 'pass'
    | 'dismiss'
    | 'request_dismissal'
    | 'approve_commit'
    | 'approve_ignores'
    | `${'report_only' | 'second_approver'}_${'on' | 'off'}`;
  head_commit: string | null;
  pull_request: number | null;
  finding_id: string | null;
  user_id: string | null;
  actor: string;
  reason: string | null;
  created_at: Generated<Date>;
}

export interface CheckTables {
  github_changes: ChangesTable;
  github_checks: ChecksTable;
  github_threads: ThreadsTable;
  github_replies: RepliesTable;
  github_posting_leases: PostingLeasesTable;
  check_settings: SettingsTable;
  check_decisions: DecisionsTable;
}
