import { api, type Handler, route } from '../../contract/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { getScanProof } from './proofs.ts';
import { getDeployment, listScanDeployments, listTestDeployments, readLog, toDeployment } from './queries.ts';
import { startTest, stopTest } from './test-requests.ts';

export function deploymentRoutes(platform: Platform): Handler[] {
  const { db } = platform;
  return [
    route(api.scans.deployments, ({ params }) => listScanDeployments(db, params)),
    route(api.scans.proof, ({ params }) => getScanProof(db, params.scan)),
    route(api.testDeployments.list, ({ params, query }) => listTestDeployments(db, params.project, query)),
    route(api.testDeployments.create, ({ params }) => startTest(platform, params.project)),
    route(api.testDeployments.stop, ({ params }) => stopTest(db, params)),
    ...[api.deployments, api.testDeployments].flatMap((calls) => [
      route(calls.get, ({ params }) => getDeployment(db, params).then(toDeployment)),
      route(calls.script, ({ params }) => getDeployment(db, params).then(({ script }) => ({ script }))),
      route(calls.deploymentLog, ({ params, query }) => readLog(db, params, 'deployment', query)),
      route(calls.runLog, ({ params, query }) => readLog(db, params, 'run', query)),
    ]),
  ];
}
