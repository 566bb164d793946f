import { z } from 'zod';
import type { Code, Seen } from '../code.ts';
import type { ChunkIndex } from '../index/index.ts';
import { listed } from '../text.ts';
import { type AgentTool, defineTool } from '../tool.ts';

const MOST_ENTRIES = 150;
const MOST_HITS = 5;
const LINES_OF_A_HIT = 25;

/** Small models often put a number in quotes. */
export const ordinal = z.coerce.number<number>().int().min(1).max(10_000_000);

function listFolder(code: Code, typed: string): string {
  const folder = `${typed.normalize('NFC')}/`.replace(/^\.?\/+/, '').replace(/\/+$/, '/');
  const inside = code.paths.filter((path) => path.startsWith(folder));
  if (inside.length === 0) throw new Error('There is no such folder.');
  if (inside.length <= MOST_ENTRIES) return inside.join('\n');
  const entries = inside.map((path) => folder + path.slice(folder.length).replace(/\/.*/s, '/'));
  return listed([...new Set(entries)], MOST_ENTRIES);
}

/** What `read` shows is added to `seen`. */
export function readingTools(code: Code, index: ChunkIndex, maxBytes: number, seen?: Seen): AgentTool[] {
  return [
    defineTool({
      name: 'read',
      description: 'Read numbered lines of a file.',
      input: z.object({ file: z.string(), from: ordinal.optional(), to: ordinal.optional() }),
      repeatable: true,
      run({ file: typed, from = 1, to = Number.POSITIVE_INFINITY }) {
        const { file, lines } = code.open(typed);
        if (from > Math.min(to, lines.length))
          throw new Error(`There are no such lines. The file has ${lines.length}.`);
        const { text, last } = code.show(file, [from, to], maxBytes - 100);
        seen?.add(file, [from, last]);
        return last < lines.length ? `${text}\n[The file goes on to line ${lines.length}.]` : text;
      },
    }),
    defineTool({
      name: 'list',
      description: "List a folder's files.",
      input: z.object({ folder: z.string().max(1000).optional() }),
      run: ({ folder = '' }) => listFolder(code, folder),
    }),
    defineTool({
      name: 'search',
      description: 'Search the code by names or words.',
      input: z.object({ query: z.string().min(1).max(300) }),
      async run({ query }) {
        const hits = (await index.search(query, MOST_HITS)).map(({ file, line, endLine }) => {
          const { text } = code.show(
            file,
            [line, Math.min(endLine, line + LINES_OF_A_HIT)],
            maxBytes / (MOST_HITS + 1),
          );
          return `${file}:${line}-${endLine}\n${text}`;
        });
        return hits.join('\n\n') || 'Nothing matches.';
      },
    }),
  ];
}
