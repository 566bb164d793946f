import { api, type Handler, route } from '../contract/index.ts';
import type { Platform } from '../platform/platform.ts';
import { orderAgents } from './agents/order.ts';
import { agentRoutes } from './agents/routes.ts';
import { cancelByHand } from './cancel.ts';
import { createScan } from './create.ts';
import { deploymentRoutes } from './deployments/routes.ts';
import { getFinding, listScanFindings } from './finding-queries.ts';
import { getScan, getScanFiles, listScans } from './queries.ts';

export function scanRoutes(platform: Platform): Handler[] {
  const { db, settings } = platform;

  return [
    route(api.scans.cost, async ({ params, body }) => ({
      scan_cost: String((await orderAgents(db, settings, params.org, body)).ceiling),
    })),
    route(api.scans.create, ({ caller, params, body }) => createScan(platform, params.project, caller, body)),
    route(api.scans.list, ({ params, query }) => listScans(db, params.project, query)),
    route(api.scans.get, ({ params }) => getScan(db, params.project, params.scan)),
    route(api.scans.cancel, ({ caller, params }) => cancelByHand(db, params.project, params.scan, caller.userId)),
    route(api.scans.files, ({ params }) => getScanFiles(db, params.scan)),
    ...deploymentRoutes(platform),
    ...agentRoutes(platform),
    route(api.findings.listOfScan, ({ params, query }) => listScanFindings(db, params.project, params.scan, query)),
    route(api.findings.get, ({ params }) => getFinding(db, params.project, params.scan, params.finding)),
  ];
}
