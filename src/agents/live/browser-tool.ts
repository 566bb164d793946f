import { z } from 'zod';
import { messageOf } from '../../core/errors.ts';
import { readPage, type Tab } from '../../proof/index.ts';
import { type AgentTool, defineTool } from '../tool.ts';
import { bounded } from './output.ts';
import { pathInput } from './request-input.ts';
import { loginInput, type Visitors } from './visitors.ts';

const MAX_ACTIONS = 10;
const MAX_LISTED = 30;
const ACTION_TIMEOUT_MS = 3000;

const action = z.object({
  do: z.enum(['click', 'fill', 'select', 'press']),
  on: z.string().max(300).describe('A CSS selector.'),
  value: z.string().max(2000).default('').describe('The text, the option or the key.'),
});

async function perform(tab: Tab, { do: verb, on, value }: z.output<typeof action>): Promise<void> {
  const element = tab.page.locator(`css=${on}`).first();
  const options = { timeout: ACTION_TIMEOUT_MS };
  if (verb === 'click') await element.click(options);
  else if (verb === 'fill') await element.fill(value, options);
  else if (verb === 'select') await element.selectOption(value, options);
  else await element.press(value, options);
  await tab.settle();
}

async function describePage(tab: Tab): Promise<string[]> {
  const { links, forms } = readPage((await tab.html()) ?? '');
  const text = await tab.page.innerText('body', { timeout: ACTION_TIMEOUT_MS }).catch(() => '(No text.)');
  return [
    `Links: ${[...new Set(links)].slice(0, MAX_LISTED).join(' ')}`,
    ...forms
      .slice(0, MAX_LISTED)
      .map(({ method, action, fields }) => `Form: ${method} ${action} (${fields.map(({ name }) => name).join(', ')})`),
    '',
    text,
  ];
}

export function browserTool(visitors: Visitors): AgentTool[] {
  const { chromium } = visitors.prover.setup;
  if (!chromium) return [];
  const tool = defineTool({
    name: 'browse',
    description: "Opens a page of the app in a new tab, does the actions, and gives the page's text, links and forms.",
    input: z.object({ path: pathInput, as: loginInput, actions: z.array(action).max(MAX_ACTIONS).default([]) }),
    run({ path, as, actions }) {
      const session = visitors.session(as);
      const local = (address: string) => session.client.localPath(address) ?? 'an address outside the app';
      return chromium.withTab(session, async (tab) => {
        const log: string[] = [];
        tab.page.on('response', (reply) => {
          const request = reply.request();
          if (log.length < MAX_LISTED && ['document', 'xhr', 'fetch'].includes(request.resourceType()))
            log.push(`${request.method()} ${local(request.url())}: ${reply.status()}`);
        });
        if (!(await tab.visit({ method: 'GET', path, headers: {} }))) return "The page didn't load.";
        try {
          for (const each of actions) await perform(tab, each);
        } catch (error) {
          log.push(`An action failed, and the rest were left out. ${messageOf(error).split('\n')[0]}`);
        }
        return bounded([...log, `Now at ${local(tab.page.url())}`, ...(await describePage(tab))].join('\n'), visitors);
      });
    },
  });
  return [tool];
}
