import { z } from 'zod';
import { hasLine } from '../../core/diff.ts';
import { type Finding, type Location, severities } from '../../core/finding.ts';
import type { Route } from '../../core/route.ts';
import { type Claim, isSameFlaw, knownAs } from '../claims.ts';
import type { Subject } from '../subject.ts';
import type { Target } from '../targets.ts';
import { oneLine } from '../text.ts';
import { type AgentTool, defineTool } from '../tool.ts';
import { ordinal } from './reading.ts';

const MOST_CLAIMS = 12;
const MAX_EXPLANATION = 1200;
const MAX_NOTE = 400;
const SHORTEST_QUOTE = 4;
const MOST_QUOTED_LINES = 20;

export interface Desk {
  subject: Subject;
  targets: Target[];
  /** What this specialist has filed. */
  claims: Claim[];
  annotate(finding: Finding, note: string): void;
  mask(text: string): string;
}

const squeezed = (text: string) => text.replace(/\s+/g, '');

function locate({ code }: Subject, typed: string, line: number): Location {
  const { file, lines } = code.open(typed);
  const text = lines[line - 1];
  if (text === undefined) throw new Error(`There is no line ${line}. The file has ${lines.length}.`);
  const column = text.length - text.trimStart().length + 1;
  return { file, line, column, endLine: line, endColumn: Math.max(column, text.trimEnd().length) + 1 };
}

/** The quote must start on the line. Its layout, and the numbers that `read` adds, don't matter. */
function checkQuote({ code }: Subject, { file, line }: Location, quote: string): void {
  const lines = (code.lines(file) ?? []).map(squeezed);
  const wanted = squeezed(quote.replace(/^ *\d+\| ?/gm, ''));
  if (wanted.length < SHORTEST_QUOTE) throw new Error('That quote is too short. Copy the whole line.');
  const startsAt = (index: number) => {
    const at = lines
      .slice(index, index + MOST_QUOTED_LINES)
      .join('')
      .indexOf(wanted);
    return at >= 0 && at < (lines[index]?.length ?? 0);
  };
  if (startsAt(line - 1)) return;
  const elsewhere = lines.findIndex((_, index) => startsAt(index));
  if (elsewhere >= 0) throw new Error(`That quote is at line ${elsewhere + 1}, not ${line}.`);
  throw new Error(`That quote isn't in the file. Line ${line} is:\n${code.show(file, [line, line], 0).text}`);
}

/** The route whose handler holds one of the lines, or else the first of the specialist's own that runs one. */
function routeAt({ subject: { routes, map }, targets }: Desk, places: Location[]): Route | undefined {
  const holds = ({ file, line, endLine }: Pick<Location, 'file' | 'line' | 'endLine'>, place: Location) =>
    file === place.file && hasLine([[line, endLine]], place.line);
  for (const place of places) {
    const route =
      routes.find(({ handler }) => holds(handler.location, place)) ??
      targets.find(({ route, file, lines }) => route && file === place.file && hasLine([lines], place.line))?.route;
    if (route) return route;
  }
  const own = targets.flatMap(({ route }) => route ?? []);
  return own.find((route) => map.reachOf(route).some((each) => places.some((place) => holds(each, place))));
}

function fileFindingTool(desk: Desk): AgentTool {
  const { subject, claims, mask } = desk;
  const { rules, known, diff } = subject;
  return defineTool({
    name: 'file_finding',
    description: 'File a flaw. Another agent will try to refute it.',
    input: z.object({
      rule: z.enum(rules.map(({ id }) => id)),
      file: z.string(),
      line: ordinal,
      quote: z.string().describe('The code on that line, copied exactly'),
      severity: z.enum(severities),
      explanation: z.string().min(10).describe('Who sends what, and what they gain. Plain text.'),
      related: z
        .array(z.object({ file: z.string(), line: ordinal, note: z.string() }))
        .max(6)
        .optional()
        .describe('The lines that lead to it, in order'),
    }),
    repeatable: true,
    run({ rule, file, line, quote, severity, explanation, related = [] }) {
      const location = locate(subject, file, line);
      checkQuote(subject, location, quote);
      if (subject.isLeftOut(location.file))
        throw new Error("That is test, vendored or generated code, which isn't reviewed.");
      const steps = related.map((each) => ({
        location: locate(subject, each.file, each.line),
        note: oneLine(mask(each.note), MAX_NOTE),
      }));
      const places = [location, ...steps.map((step) => step.location)];
      const isChanged = (place: Location) => hasLine(diff?.find(({ path }) => path === place.file)?.shown, place.line);
      if (diff && !places.some(isChanged)) {
        throw new Error('Only what the change brings in counts. If it causes this, name the edited line in `related`.');
      }
      const claim: Claim = {
        rule: rules.find(({ id }) => id === rule) as Claim['rule'],
        severity,
        explanation: oneLine(mask(explanation), MAX_EXPLANATION),
        location,
        related: steps,
        route: routeAt(desk, places),
      };
      const twin = knownAs(claim, known);
      if (twin) {
        desk.annotate(twin, oneLine(claim.explanation, MAX_NOTE));
        return 'That was already found. Your explanation was added to it as a note.';
      }
      if (claims.some((each) => isSameFlaw(each, claim))) return 'You have filed that already.';
      if (claims.length >= MOST_CLAIMS) throw new Error('You can file no more. Leave its target out when you finish.');
      claims.push(claim);
      return 'Filed.';
    },
  });
}

function annotateTool({ subject, annotate, mask }: Desk): AgentTool {
  return defineTool({
    name: 'annotate',
    description: "Add a note to the engine's finding at this line, such as who can reach it. The finding stays.",
    input: z.object({ file: z.string(), line: ordinal, note: z.string().min(1) }),
    repeatable: true,
    run({ file: typed, line, note }) {
      const { file } = subject.code.open(typed);
      const finding = subject.known.find(({ location }) => location.file === file && location.line === line);
      if (!finding) throw new Error('The engine has no finding at that line.');
      annotate(finding, oneLine(mask(note), MAX_NOTE));
      return 'Noted.';
    },
  });
}

export function filingTools(desk: Desk): AgentTool[] {
  return [fileFindingTool(desk), annotateTool(desk)];
}
