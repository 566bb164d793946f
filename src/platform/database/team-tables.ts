import type { Generated } from 'kysely';
import type { Json } from './tables.ts';

interface OfOrganisation {
  id: Generated<string>;
  organisation_id: string;
  created_at: Generated<Date>;
}

/** It goes when it is accepted, and when its maker leaves. */
interface InvitationsTable extends OfOrganisation {
  hash: string;
  role: 'owner' | 'member' | 'viewer';
  email: string | null;
  invited_by: string;
  expires_at: Date;
}

/** It goes when its maker leaves. */
interface ApiTokensTable extends OfOrganisation {
  user_id: string;
  hash: string;
  name: string;
  scopes: Json<('read' | 'scans' | 'findings' | 'projects')[]>;
  expires_at: Date | null;
  last_used_at: Date | null;
}

interface AuditEntriesTable {
  id: Generated<number>;
  organisation_id: string;
  action: string;
  user_id: string | null;
  /** Null if the server acted by itself. */
  actor: string | null;
  token_name: string | null;
  /** Not a foreign key: an entry outlasts its project. */
  project_id: string | null;
  project_name: string | null;
  /** The project's, on GitHub. It decides who sees the entry once the project is gone. */
  repository_id: bigint | null;
  target: string | null;
  target_user_id: string | null;
  details: Json<Record<string, string | number | boolean | null>>;
  created_at: Generated<Date>;
}

interface NoticeChannelsTable extends OfOrganisation {
  kind: 'mail' | 'slack' | 'webhook';
  name: string;
  events: Json<('new_findings' | 'rule_changes' | 'scan_failed' | 'low_balance')[]>;
  /** The address or URL, and a webhook's secret. */
  sealed_destination: string;
  /** It hears only of the GitHub projects that this user may open. */
  saved_by: string | null;
  last_tried_at: Date | null;
  last_failure: string | null;
}

export interface TeamTables {
  invitations: InvitationsTable;
  api_tokens: ApiTokensTable;
  audit_entries: AuditEntriesTable;
  notice_channels: NoticeChannelsTable;
  deletion_warnings: { user_id: string; sent_at: Generated<Date> };
}
