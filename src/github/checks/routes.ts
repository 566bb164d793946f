import { api, type Caller, type Check, type CheckSettings, type Handler, route } from '../../contract/index.ts';
import type { Tx } from '../../platform/database/tables.ts';
import { RequestError } from '../../platform/request-error.ts';
import type { GitHub } from '../app/github.ts';
import { findServedRepository } from '../installations/repositories.ts';
import { changesOf, ensureScan, withProjectLock } from './changes.ts';
import { findPass, listDecisions, logDecision, toDecision } from './decisions.ts';
import { requestPosting } from './posting/request.ts';
import { readCheckSettings, writeCheckSettings } from './settings.ts';
import { loadSubject, type Subject } from './subject.ts';
import { verdictOf } from './verdict.ts';

interface OfScan {
  org: string;
  project: string;
  scan: string;
}

/** What is logged of an owner. */
async function ownerActing({ db }: GitHub, { userId }: Caller) {
  const { name } = await db.selectFrom('users').select('name').where('id', '=', userId).executeTakeFirstOrThrow();
  return { user_id: userId, actor: name };
}

/** Undefined once a later scan has replaced this one. */
async function subjectOf(github: GitHub, { project, scan }: OfScan): Promise<Subject | undefined> {
  const change = await changesOf(github.db, project).where('scan_id', '=', scan).executeTakeFirst();
  const repository = change && (await findServedRepository(github.db, change.repository_id));
  return change && repository?.projectId === project ? loadSubject(github, repository, change) : undefined;
}

function toCheck(subject: Subject): Check {
  const { change, comparison, pass, repositoryUrl } = subject;
  const { conclusion, cause, override = null } = verdictOf(subject);
  const page = change.pull_request === null ? `commit/${change.head_commit}` : `pull/${change.pull_request}`;
  return {
    conclusion,
    cause,
    override,
    pass: pass ? toDecision(pass) : null,
    url: `${repositoryUrl}/${page}`,
    added_ignores: (comparison?.added_ignores ?? []).map(({ file, line, reason, honoured }) => ({
      file,
      line,
      reason,
      in_effect: honoured,
    })),
  };
}

async function passCheck(github: GitHub, caller: Caller, params: OfScan, reason: string): Promise<Check> {
  const owner = await ownerActing(github, caller);
  const subject = await subjectOf(github, params);
  if (!subject) throw new RequestError(409, 'This scan decides no check. A later scan may have replaced it.');
  const { change } = subject;
  await withProjectLock(github.db, params.project, async (tx) => {
    await logDecision(tx, change, { kind: 'pass', reason, ...owner });
    await requestPosting(github, tx, change.repository_id, [change.head_commit]);
  });
  return toCheck({ ...subject, pass: await findPass(github.db, change) });
}

async function refreshOpenChanges(github: GitHub, tx: Tx, projectId: string): Promise<void> {
  const changes = await changesOf(tx, projectId).where('state', '=', 'open').execute();
  for (const change of changes) await ensureScan(github, tx, change);
  const commits = changes.map(({ head_commit }) => head_commit);
  if (changes[0]) await requestPosting(github, tx, changes[0].repository_id, commits);
}

async function saveSettings(
  github: GitHub,
  caller: Caller,
  params: Omit<OfScan, 'scan'>,
  wanted: Partial<CheckSettings>,
) {
  const owner = await ownerActing(github, caller);
  const project = { project_id: params.project, head_commit: null, pull_request: null };
  await withProjectLock(github.db, params.project, async (tx) => {
    const before = await readCheckSettings(tx, params.project);
    const after = { ...before, ...wanted };
    await writeCheckSettings(tx, params.project, after);
    for (const name of ['report_only', 'second_approver'] as const) {
      if (before[name] === after[name]) continue;
      await logDecision(tx, project, { kind: `${name}_${after[name] ? 'on' : 'off'}`, ...owner });
    }
    await refreshOpenChanges(github, tx, params.project);
  });
  return readCheckSettings(github.db, params.project);
}

export function checkRoutes(github: GitHub): Handler[] {
  const { db } = github;
  return [
    route(api.checks.getSettings, ({ params }) => readCheckSettings(db, params.project)),
    route(api.checks.saveSettings, ({ caller, params, body }) => saveSettings(github, caller, params, body)),
    route(api.checks.listDecisions, ({ params, query }) => listDecisions(db, params.project, query)),
    route(api.checks.get, async ({ params }) => {
      const subject = await subjectOf(github, params);
      return subject ? toCheck(subject) : null;
    }),
    route(api.checks.pass, ({ caller, params, body }) => passCheck(github, caller, params, body.reason)),
  ];
}
