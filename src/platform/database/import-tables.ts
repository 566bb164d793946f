import type { ColumnType } from 'kysely';

/** Another tool's alert, and the finding that stands for it. */
interface ImportedAlertsTable {
  project_id: string;
  key: string;
  finding_id: string;
  /** As the tool last gave it. Only a change of this alters the finding, so a repeat undoes nobody's triage. */
  state: 'open' | 'dismissed' | 'absent';
  cwes: ColumnType<number[], string, string>;
}

export interface ImportTables {
  imported_alerts: ImportedAlertsTable;
}
