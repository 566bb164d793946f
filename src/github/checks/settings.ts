import type { CheckSettings } from '../../contract/index.ts';
import type { Db } from '../../platform/database/tables.ts';

export async function readCheckSettings(db: Db, projectId: string): Promise<CheckSettings> {
  const saved = await db
    .selectFrom('check_settings')
    .select(['report_only', 'second_approver'])
    .where('project_id', '=', projectId)
    .executeTakeFirst();
  return saved ?? { report_only: false, second_approver: false };
}

export async function writeCheckSettings(db: Db, projectId: string, settings: CheckSettings): Promise<void> {
  await db
    .insertInto('check_settings')
    .values({ project_id: projectId, ...settings })
    .onConflict((conflict) => conflict.column('project_id').doUpdateSet(settings))
    .execute();
}
