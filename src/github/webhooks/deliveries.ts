import type { GitHub } from '../app/github.ts';
import { syncInstallation } from '../installations/sync.ts';
import { eventHandlers } from './handlers.ts';

/** What the events about a repository share. */
interface Envelope {
  installation?: { id: number };
  repository?: { id: number; full_name: string; private: boolean; default_branch: string };
}

export interface Delivery {
  id: string;
  name: string;
  payload: object;
}

type Handler = (github: GitHub, payload: object) => Promise<void>;
const handlers = new Map(Object.entries(eventHandlers) as [string, Handler][]);

/** Once this resolves, the delivery outlives the process. */
export function storeDelivery({ db, queue }: GitHub, { id, name, payload }: Delivery): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const stored = await tx
      .insertInto('github_deliveries')
      .values({ id, event: name, payload: handlers.has(name) ? JSON.stringify(payload) : null })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .returning((row) => row('payload', 'is not', null).as('isWaiting'))
      .executeTakeFirstOrThrow();
    // A repeat of one that still waits is queued again, which revives a job that ran out of tries.
    if (stored.isWaiting) await queue.send(tx, 'github.delivery', { deliveryId: id }, id);
  });
}

/** A repository's event can overtake the one that tells of its installation, rename or transfer. */
async function learnRepository(github: GitHub, { installation, repository }: Envelope): Promise<void> {
  if (!installation || !repository) return;
  const known = await github.db
    .selectFrom('github_repositories')
    .selectAll()
    .where('id', '=', BigInt(repository.id))
    .executeTakeFirst();
  const isCurrent =
    known?.granted &&
    known.installation_id === BigInt(installation.id) &&
    `${known.owner}/${known.name}` === repository.full_name &&
    known.private === repository.private &&
    known.default_branch === (repository.default_branch ?? known.default_branch);
  if (!isCurrent) await syncInstallation(github, installation.id, { told: { installation, repository } });
}

export async function handleDelivery(github: GitHub, id: string): Promise<void> {
  const { db } = github;
  const delivery = await db.selectFrom('github_deliveries').selectAll().where('id', '=', id).executeTakeFirst();
  if (!delivery?.payload) return;
  const payload = JSON.parse(delivery.payload);
  if (delivery.event !== 'repository') await learnRepository(github, payload);
  await handlers.get(delivery.event)?.(github, payload);
  await db.updateTable('github_deliveries').set({ payload: null }).where('id', '=', id).execute();
}
