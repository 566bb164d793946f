import { api, type Handler, route } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { agentRoutes } from './agents/routes.ts';
import { cancelScan } from './cancel.ts';
import { createScan } from './create.ts';
import { deploymentRoutes } from './deployments/routes.ts';
import { getFinding, listScanFindings } from './finding-queries.ts';
import { getScan, getScanFiles, listScans } from './queries.ts';

// Only a model's tokens cost money. The engine and the proof layer are free.
const ENGINE_COST = '0';

export function scanRoutes(platform: Platform): Handler[] {
  const { db } = platform;

  return [
    route(api.scans.cost, async () => ({ scan_cost: ENGINE_COST })),
    route(api.scans.create, ({ caller, params, body }) => createScan(platform, params.project, caller.userId, body)),
    route(api.scans.list, ({ params, query }) => listScans(db, params.project, query)),
    route(api.scans.get, ({ params }) => getScan(db, params.project, params.scan)),
    route(api.scans.cancel, ({ params }) => cancelScan(db, params.project, params.scan)),
    route(api.scans.files, ({ params }) => getScanFiles(db, params.scan)),
    ...deploymentRoutes(platform),
    ...agentRoutes(platform),
    route(api.findings.listOfScan, ({ params, query }) => listScanFindings(db, params.project, params.scan, query)),
    route(api.findings.get, ({ params }) => getFinding(db, params.project, params.scan, params.finding)),
  ];
}
