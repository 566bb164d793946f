import { z } from 'zod';
import { describeKnown, describeRoute, type Subject } from '../subject.ts';
import { listed } from '../text.ts';
import { type AgentTool, defineTool } from '../tool.ts';

const MOST_ROWS = 40;
const MOST_STEPS = 10;

const mentioning = (about: string) => (row: string) => row.toLowerCase().includes(about.toLowerCase());

export function askEngineTool({ routes, map, known }: Subject): AgentTool {
  const answers = {
    routes: (about: string) => routes.map(describeRoute).filter(mentioning(about)),
    callers: (about: string) => map.callersOf(about).map(({ name, file, line }) => `${name} at ${file}:${line}`),
    flows: (about: string) =>
      known
        .map((finding) => {
          const steps = finding.steps.map(({ note, location }) => `  ${location.file}:${location.line} ${note}`);
          return `${describeKnown(finding)}\n${listed(steps, MOST_STEPS)}`;
        })
        .filter(mentioning(about)),
  };
  return defineTool({
    name: 'ask_engine',
    description:
      'Ask the static analysis. routes: those that mention `about`, with guards and data. callers: the calls of the function named `about`. flows: its findings that mention `about`, from input to sink.',
    input: z.object({ question: z.enum(['routes', 'callers', 'flows']), about: z.string().max(300).optional() }),
    run: ({ question, about = '' }) => listed(answers[question](about), MOST_ROWS) || 'The engine knows of none.',
  });
}
