import { api, type Caller, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { exportFindings } from '../exports/download.ts';
import { getReport } from '../exports/report.ts';
import { assignFindings, listAssignees } from './assignment.ts';
import { getScanChanges } from './changes.ts';
import { scopeOf } from './filters.ts';
import { getHistory } from './history.ts';
import { listFindings } from './list.ts';
import { dismissFindings, type Enact, reopenFindings } from './rulings.ts';
import { summarise } from './summary.ts';
import { getTrends } from './trends.ts';

interface Reading {
  caller: Caller;
  params: Parameters<typeof scopeOf>[2];
}

interface Change {
  caller: Caller;
  params: { project: string };
  body: { ids: string[] };
}

const requestOf = ({ caller, params, body }: Change) => ({
  projectId: params.project,
  userId: caller.userId,
  ids: body.ids,
});

export function triageRoutes({ db }: Platform, enact: Enact): Handler[] {
  const scope = ({ caller, params }: Reading) => scopeOf(db, caller.userId, params);
  const acrossScans = [api.organisationFindings, api.projectFindings];
  return [
    route(api.triage.dismiss, (input) => dismissFindings(db, enact, requestOf(input), input.body)),
    route(api.triage.reopen, (input) => reopenFindings(db, enact, requestOf(input))),
    route(api.triage.assign, (input) => assignFindings(db, requestOf(input), input.body.assignee)),
    route(api.triage.assignees, ({ params }) => listAssignees(db, params.project)),
    route(api.triage.history, ({ params }) => getHistory(db, params.project, params.finding)),
    route(api.triage.changes, ({ params }) => getScanChanges(db, params.scan)),
    ...[api.organisationFindings.list, api.findings.listOfProject].map((call) =>
      route(call, async (input) => listFindings(db, await scope(input), input.query)),
    ),
    ...acrossScans.flatMap((calls) => [
      route(calls.summary, async (input) => summarise(db, await scope(input), input.query)),
      route(calls.trends, async (input) => getTrends(db, await scope(input), input.query)),
    ]),
    ...[...acrossScans, api.scanFindings].flatMap((calls) => [
      route(calls.report, async (input) => getReport(db, await scope(input), input.query)),
      route(calls.export, async (input) => exportFindings(db, await scope(input), input.query)),
    ]),
  ];
}
