import type { Tx } from '../../platform/database/tables.ts';
import type { GitHub } from '../app/github.ts';
import type { ServedRepository } from '../installations/repositories.ts';
import { changesOf, ensureScan, updateChange, withProjectLock } from './changes.ts';
import { findDecision, logDecision } from './decisions.ts';
import { isWriter, type Person } from './permissions.ts';
import { queueReply } from './replies.ts';
import { type ChangeRow, loadComparison } from './subject.ts';
import { buttons } from './text/check-output.ts';
import { ignoresAwaitingApproval } from './verdict.ts';

type Press = (github: GitHub, tx: Tx, change: ChangeRow, person: Person) => Promise<void>;

const approveCommit: Press = async (github, tx, change, { login }) => {
  if (change.origin === 'member') return;
  if (!(await findDecision(tx, change, 'approve_commit'))) {
    await logDecision(tx, change, { kind: 'approve_commit', actor: login });
  }
  await ensureScan(github, tx, change);
};

const approveIgnores: Press = async (github, tx, change, { id, login }) => {
  const waiting = ignoresAwaitingApproval({ change, comparison: await loadComparison(tx, change.scan_id) });
  if (waiting.length === 0) return;
  if (change.author_id === BigInt(id)) {
    const text = 'In this project, someone other than the author must approve added ignores.';
    return queueReply(github, tx, change, { topic: `own-ignores:${change.pull_request}`, text });
  }
  const approved_ignores = [...new Set([...change.approved_ignores, ...waiting.map(({ key }) => key)])];
  await updateChange(tx, change)
    .set({ approved_ignores: JSON.stringify(approved_ignores) })
    .execute();
  const reason = waiting.map(({ file, line }) => `${file}:${line}`).join(', ');
  await logDecision(tx, change, { kind: 'approve_ignores', actor: login, reason });
  await ensureScan(github, tx, { ...change, approved_ignores });
};

const presses = new Map([
  [buttons.approveCommit.identifier, approveCommit],
  [buttons.approveIgnores.identifier, approveIgnores],
]);

/** A button belongs to one commit's check, so it can't approve a commit that was pushed after the person looked. */
export async function pressButton(
  github: GitHub,
  repository: ServedRepository,
  { identifier, commit, person }: { identifier: string; commit: string; person: Person },
): Promise<void> {
  const press = presses.get(identifier);
  if (!press || !(await isWriter(github, repository, person))) return;
  await withProjectLock(github.db, repository.projectId, async (tx) => {
    const changes = changesOf(tx, repository.projectId).where('head_commit', '=', commit).where('state', '=', 'open');
    for (const change of await changes.execute()) await press(github, tx, change, person);
  });
}
