import type { Platform } from '../../platform/platform.ts';
import { type Enact, expireRisks } from './rulings.ts';

export async function workOnTriage({ db, queue }: Platform, enact: Enact): Promise<void> {
  await queue.work('risks.expire', 1, () => expireRisks(db, enact));
  await queue.schedule('risks.expire', '*/10 * * * *');
}
