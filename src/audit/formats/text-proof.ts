import type { Finding } from '../../core/finding.ts';
import type { Replay } from '../../core/proof.ts';
import type { Report } from '../../core/report.ts';
import { printableLine } from '../../core/terminal.ts';
import { counted, indented, type Paint } from './text-style.ts';

const MAX_LINE = 200;
const MAX_LINES = 6;

/** The status line, and the lines of the body that hold a marker, or else its first. */
function abridge(reply: string, summary: string): string[] {
  const [head = '', ...rest] = reply.split('\n\n');
  const [status = '', ...headers] = head.split('\n');
  const markers = summary.match(/\w*\d{5}\w*|proof\w{12}/g) ?? [];
  const body = rest
    .join('\n')
    .split('\n')
    .filter((line) => line.trim());
  const marked = body.flatMap((line) => {
    const at = markers.map((marker) => line.indexOf(marker)).find((index) => index >= 0);
    return at === undefined ? [] : [line.slice(Math.max(0, at - MAX_LINE / 2)).trim()];
  });
  const lines = [
    status,
    ...headers.filter((line) => line.startsWith('location:')),
    ...(marked.length > 0 ? marked : body),
  ];
  return lines.slice(0, MAX_LINES).map((line) => printableLine(line.slice(0, MAX_LINE)));
}

export function describeProof({ proof, proofAttempt }: Finding, paint: Paint): string[] {
  if (proofAttempt) {
    const label = proofAttempt.outcome === 'not_tried' ? 'Not tried' : 'Not confirmed';
    return [`${paint('bold', label)}: ${printableLine(proofAttempt.reason)} The trace still stands.`, ''];
  }
  if (!proof) return [];
  const { summary, curl, probe, target } = proof;
  const login = target.login ? ` It was sent as the test login "${target.login}".` : '';
  const reply = abridge(probe.reply, summary).map((line) => paint('dim', line));
  return [
    paint(['bold', 'red'], 'Confirmed'),
    ...indented([printableLine(summary + login), printableLine(curl), ...reply], 2),
    '',
  ];
}

function describeReplay({ outcome, rule, place, reason }: Replay, paint: Paint): string {
  const subject = printableLine(`${rule} at ${place}`);
  if (outcome === 'fix_verified') return `${paint('green', 'Fix verified')}: ${subject}`;
  return outcome === 'still_open' ? `Still open: ${subject}` : `Fix not verified: ${subject}. ${printableLine(reason)}`;
}

export function summariseProof({ proof, findings }: Report, paint: Paint): string[] {
  if (!proof) return [];
  const { deployments, replays, pagesCrawled, requestsSent, inputsTried, inputsLeft } = proof;
  const confirmed = findings.filter(({ evidence }) => evidence === 'confirmed').length;
  const work = `Ran the app: ${counted(pagesCrawled, 'page')} crawled, ${counted(inputsTried, 'input')} tried, ${counted(requestsSent, 'request')}, ${counted(confirmed, 'finding')} confirmed.`;
  return [
    ...(requestsSent > 0 ? [work] : []),
    ...(inputsLeft > 0 ? [paint('yellow', `${counted(inputsLeft, 'more input')} of the app went untried.`)] : []),
    ...indented(
      replays.map((replay) => describeReplay(replay, paint)),
      2,
    ),
    ...deployments.flatMap(({ failure }) =>
      failure?.lastLines.length
        ? [`The last lines of the ${failure.step} step:`, ...indented(failure.lastLines.map(printableLine), 2)]
        : [],
    ),
  ];
}
