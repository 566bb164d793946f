import type { Generated } from 'kysely';

type AccountType = 'User' | 'Organization';

/** The App that the set-up page created. */
interface AppTable {
  only_row: Generated<boolean>;
  sealed_credentials: string;
  created_at: Generated<Date>;
}

interface InstallationsTable {
  id: bigint;
  account_id: bigint;
  account_name: string;
  account_type: AccountType;
  /** `refused` means that GITHUB_ACCOUNTS leaves its account out. */
  state: 'active' | 'suspended' | 'removed' | 'refused';
  /** Where its repositories get projects by themselves. Null while the beta gate is on. */
  organisation_id: string | null;
  /** When we asked GitHub, so that a slow answer can't overwrite a newer one. */
  read_at: Date;
  /** When it last gained a repository. Access that was read before then is out of date. */
  grew_at: Date | null;
}

interface RepositoriesTable {
  id: bigint;
  installation_id: bigint;
  owner: string;
  name: string;
  private: boolean;
  archived: boolean;
  default_branch: string;
  /** Whether an active installation covers it now. */
  granted: boolean;
  /** So that a project which someone deleted doesn't come back by itself. */
  had_project: Generated<boolean>;
  /** The one project that posts checks. Other organisations may have their own, for manual scans. */
  project_id: string | null;
  read_at: Date;
}

interface DeliveriesTable {
  /** The X-GitHub-Delivery header. */
  id: string;
  event: string;
  /** JSON text, since jsonb refuses some strings. Null once it has been handled. */
  payload: string | null;
  received_at: Generated<Date>;
}

interface IdentitiesTable {
  user_id: string;
  github_id: bigint;
  login: string;
  /** False if it came only from linking an installation: it then decides what the user sees, but is no way in. */
  signs_in: boolean;
  /** Null once GitHub has stopped accepting them. */
  sealed_tokens: string | null;
  access_read_at: Date | null;
}

/** What GitHub last said that a user may do in a repository. */
interface AccessTable {
  user_id: string;
  repository_id: bigint;
  permission: 'read' | 'write' | 'admin';
}

/** A GitHub account that an organisation may create projects from. */
interface IntegrationsTable {
  id: Generated<string>;
  organisation_id: string;
  account_id: bigint;
  account_name: string;
  account_type: AccountType;
  /** Null while the install waits for an owner's approval. */
  installation_id: bigint | null;
  linked_by: string | null;
  created_at: Generated<Date>;
}

/** A browser's round trip to GitHub that hasn't come back yet. */
interface StatesTable {
  hash: string;
  purpose: string;
  expires_at: Date;
}

export interface GitHubTables {
  github_app: AppTable;
  github_installations: InstallationsTable;
  github_repositories: RepositoriesTable;
  github_deliveries: DeliveriesTable;
  github_identities: IdentitiesTable;
  github_access: AccessTable;
  github_integrations: IntegrationsTable;
  github_states: StatesTable;
}
