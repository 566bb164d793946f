import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { z } from 'zod';
import { severities } from '../../core/finding.ts';
import { detailOf, listingOf } from './answers.ts';
import { recheckEdit, recheckPatch } from './recheck.ts';
import type { Session } from './session.ts';

const MAX_PATCH_LENGTH = 1_000_000;
const annotations = { readOnlyHint: true, openWorldHint: false };
const id = z.string().max(200).describe("The finding's id, from scan or list_findings");

/** Older clients read only the text. */
function answer(result: Record<string, unknown>) {
  return { content: [{ type: 'text' as const, text: JSON.stringify(result) }], structuredContent: result };
}

export function addTools(server: McpServer, session: Session): void {
  server.registerTool(
    'scan',
    {
      title: 'Scan a project',
      description:
        "Scans a project's folder for security flaws and hard-coded secrets, and lists the most serious. It only reads files. " +
        'If "complete" is false, some code went unread, and the project must not be called clean.',
      inputSchema: { path: z.string().min(1).max(4096).default('.').describe("The project's folder") },
      annotations,
    },
    async ({ path }, { signal }) => answer(listingOf(await session.scan(path, signal))),
  );

  server.registerTool(
    'list_findings',
    {
      title: 'List findings',
      description: "Lists the last scan's findings, the most serious first. It doesn't scan again.",
      inputSchema: {
        severity: z.enum(severities).optional().describe('Only this severity and above'),
        file: z.string().max(4096).optional().describe('Only files whose path in the project starts with this'),
        offset: z.int().min(0).optional(),
        limit: z.int().min(1).max(200).optional(),
      },
      annotations,
    },
    (selection) => answer(listingOf(session.lastScan(), selection)),
  );

  server.registerTool(
    'get_finding',
    {
      title: "Read a finding's path",
      description:
        'Gives each step from the input to the dangerous call, with its code as it was scanned, and how to fix it.',
      inputSchema: { id },
      annotations,
    },
    (input) => answer(detailOf(session.sighting(input.id).finding)),
  );

  server.registerTool(
    'check_fix',
    {
      title: 'Check a fix',
      description:
        'Scans again, and says whether a finding is fixed, not_fixed, ignored or inconclusive. With no patch it checks the ' +
        'saved files. With one it checks a patched copy, and changes no file.',
      inputSchema: {
        id,
        patch: z
          .string()
          .min(1)
          .max(MAX_PATCH_LENGTH)
          .optional()
          .describe("A unified diff, with paths from the project's folder"),
      },
      annotations,
    },
    async (input, { signal }) => {
      const sighting = session.sighting(input.id);
      const now = await session.scan(sighting.scan.folder, signal);
      return answer(input.patch ? await recheckPatch(sighting, now, input.patch, signal) : recheckEdit(sighting, now));
    },
  );
}
