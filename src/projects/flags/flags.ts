import type { Selectable } from 'kysely';
import { recordAction } from '../../accounts/record-action.ts';
import type { Flag, NewFlag } from '../../contract/index.ts';
import type { Db, Tables } from '../../platform/database/tables.ts';
import { notFound, RequestError } from '../../platform/request-error.ts';
import { changeProject, type Editor } from '../deployment/change-project.ts';

type Row = Selectable<Tables['flags']>;

const MOST_FLAGS = 50;

export function toFlag({ id, name, description, owner, script, created_at }: Row): Flag {
  return { id, name, description, owner, has_script: script.trim() !== '', created_at: created_at.toISOString() };
}

export function flagsOf(db: Db, projectId: string): Promise<Row[]> {
  return db.selectFrom('flags').selectAll().where('project_id', '=', projectId).orderBy('name').execute();
}

export function getFlag(db: Db, projectId: string, id: string): Promise<Row> {
  const query = db.selectFrom('flags').selectAll().where('project_id', '=', projectId).where('id', '=', id);
  return query.executeTakeFirstOrThrow(() => notFound('Flag'));
}

function refuseTaken(others: Row[], name: string | undefined): void {
  if (others.some((flag) => flag.name === name)) throw new RequestError(409, `There is already a flag named ${name}.`);
}

export function createFlag(db: Db, { userId, projectId }: Editor, { name, description, owner }: NewFlag): Promise<Row> {
  return changeProject(db, projectId, async (tx) => {
    const others = await flagsOf(tx, projectId);
    refuseTaken(others, name);
    if (others.length >= MOST_FLAGS) throw new RequestError(413, `A project can have at most ${MOST_FLAGS} flags.`);
    const values = { project_id: projectId, name, description: description ?? '', owner };
    await recordAction(tx, { userId, projectId, action: 'flag.create', target: name });
    return tx.insertInto('flags').values(values).returningAll().executeTakeFirstOrThrow();
  });
}

export function updateFlag(
  db: Db,
  { userId, projectId }: Editor,
  id: string,
  { description, ...changes }: Partial<NewFlag> & { script?: string },
): Promise<Row> {
  return changeProject(db, projectId, async (tx) => {
    const flag = await getFlag(tx, projectId, id);
    const others = (await flagsOf(tx, projectId)).filter((other) => other.id !== id);
    refuseTaken(others, changes.name);
    const values = { ...changes, description: description === undefined ? flag.description : (description ?? '') };
    const action = changes.script === undefined ? 'flag.update' : 'flag.change_script';
    await recordAction(tx, { userId, projectId, action, target: changes.name ?? flag.name });
    return tx.updateTable('flags').set(values).where('id', '=', id).returningAll().executeTakeFirstOrThrow();
  });
}
