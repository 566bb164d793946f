import { z } from 'zod';
import type { Box } from '../../sandbox/index.ts';
import { type AgentTool, defineTool } from '../tool.ts';
import { bounded, MAX_KEPT } from './output.ts';
import type { Visitors } from './visitors.ts';

const DEFAULT_SECONDS = 30;
const MAX_SECONDS = 120;

/** Scripts get a box of their own: the one in which the test logins signed in holds their secrets. */
export function scriptTool(visitors: Visitors): AgentTool {
  const { app } = visitors.prover.setup;
  let opening: Promise<Box | undefined> = Promise.resolve(undefined);
  /** A script may have ended the last one, by passing a limit. */
  const openBox = () => {
    const next = opening.then((box) => (box && !box.ended.aborted ? box : app.openTools()));
    opening = next.catch(() => undefined);
    return next;
  };

  return defineTool({
    name: 'run_script',
    description:
      "Runs bash with the machine's programs, such as curl, node and python3. It can reach only the app, at $APP_URL, as nobody. The source code isn't there.",
    input: z.object({
      script: z
        .string()
        .max(20_000)
        .regex(/^[^\0]*$/),
      seconds: z.number().min(1).max(MAX_SECONDS).default(DEFAULT_SECONDS),
    }),
    async run({ script, seconds }, { signal }) {
      const box = await openBox();
      signal.throwIfAborted();
      const env = { APP_URL: `http://localhost:${app.port}`, AGENT_SCRIPT: script };
      const { stdio, exitCode } = box.run({ script: 'exec bash -c "$AGENT_SCRIPT"', env });
      let output = '';
      let cutShort: string | undefined;
      const stop = (reason: string) => {
        cutShort ??= reason;
        stdio.destroy();
      };
      const cancel = () => stop('It was cancelled.');
      const timer = setTimeout(() => stop(`It was stopped after ${seconds} seconds.`), seconds * 1000);
      signal.addEventListener('abort', cancel);
      stdio.end();
      stdio.setEncoding('utf8').on('data', (text: string) => {
        output += text;
        if (output.length > MAX_KEPT) stop('It was stopped for printing too much.');
      });
      const code = await exitCode;
      clearTimeout(timer);
      signal.removeEventListener('abort', cancel);
      stdio.destroy();
      const ending = box.ended.aborted ? `The sandbox ended. ${box.ended.reason.message}` : `Exit code ${code}.`;
      return bounded(`${cutShort ?? ending}\n${output}`, visitors);
    },
  });
}
