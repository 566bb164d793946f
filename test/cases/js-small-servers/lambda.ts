import { exec } from 'node:child_process';
import type { APIGatewayProxyHandler } from 'aws-lambda';

export const handler: APIGatewayProxyHandler = async (event) => {
  exec(`weigh ${event.pathParameters?.id}`); // expect: CWE-78
  exec(`logger ${event.requestContext.requestId}`); // clean: CWE-78
};
