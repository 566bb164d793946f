import { type HttpReply, headerLines } from '../../proof/index.ts';
import { type AgentTool, defineTool } from '../tool.ts';
import { bounded } from './output.ts';
import { requestInput, toTemplate } from './request-input.ts';
import { loginInput, type Visitors } from './visitors.ts';

const DULL_HEADER = /^(date|connection|keep-alive|etag|content-length|transfer-encoding):/;

function describe({ status, headers, body }: HttpReply): string {
  if (status === 0) return 'No answer.';
  const lines = headerLines(headers).filter((line) => !DULL_HEADER.test(line));
  return [`HTTP ${status}`, ...lines, '', body].join('\n');
}

export function requestTool(visitors: Visitors): AgentTool {
  return defineTool({
    name: 'send_request',
    description: "Sends one request to the app. The login's cookies and CSRF token are added. New cookies aren't kept.",
    input: requestInput.extend({ as: loginInput }),
    async run({ as, ...request }) {
      const { reply, landing } = await visitors.session(as).send(toTemplate(request));
      const replies = [reply, ...(landing ? [landing] : [])].map(describe);
      return bounded(replies.join('\n\nAfter the redirect:\n'), visitors);
    },
  });
}
