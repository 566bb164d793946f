import { expect, test } from 'vitest';
import { checkOutputOf } from '../../../src/github/checks/text/check-output.ts';

const place = { file: 'app.js', line: 1, end_line: 1 };
const finding = (inChange: object) => ({
  id: 'id',
  number: 1,
  state: 'open',
  isCurrent: true,
  isNew: true,
  details: { ...place, title: 'Flaw', severity: 'high', cwe: 89, message: 'Bad.', steps: [] },
  inChange,
});

/** A complete scan with nothing new, but for what is given. */
function outputOf({ scan = {}, comparison = {}, layers = [], ...rest }) {
  const lists = { required_layers: [], broken: [], left_out: [], added_ignores: [] };
  const coverage = { layers: [{ layer: 'engine', status: 'finished' }, ...layers], skipped: [] };
  return checkOutputOf({
    change: { origin: 'member', pull_request: 1, head_commit: 'a'.repeat(40), base_branch: 'main' },
    scan: { status: 'completed', finished_at: new Date(), complete: true, coverage, ...scan },
    comparison: { base_commit: 'b'.repeat(40), known: 0, resolved: 0, ...lists, ...comparison },
    findings: [],
    settings: {},
    isPrivate: true,
    ...rest,
  });
}

const failedProof = {
  scan: { complete: false },
  layers: [{ layer: 'proof', status: 'failed', reason: 'No sandbox.' }],
};
const running = { status: 'running', finished_at: null };

test.each([
  [{}, 'success', 'No new findings'],
  [failedProof, 'neutral', "No new findings, but proof didn't finish"],
  [{ ...failedProof, comparison: { required_layers: ['proof'] } }, 'failure', "A required layer didn't finish: proof"],
  [{ ...failedProof, findings: [finding({ fails: true })] }, 'failure', '1 new finding'],
  [
    { layers: [{ layer: 'agents', status: 'not_requested' }], comparison: { required_layers: ['agents'] } },
    'failure',
    "A required layer didn't finish: agents",
  ],
  [{ scan: { status: 'failed', fail_reason: 'engine_error' } }, 'failure', "The scan didn't finish"],
  [{ scan: running, settings: { report_only: true } }, null, 'Scanning'],
  [{ scan: running, pass: { actor: 'olive', reason: 'Outage' } }, 'neutral', 'Passed by an owner. Scanning'],
])('verdict %#', (given, conclusion, title) => {
  expect(outputOf(given)).toMatchObject({ conclusion, title });
});

test("without the base's report, a public repository is shown no finding outside the diff", () => {
  const given = { comparison: { base_failure: 'It crashed.' }, findings: [finding({ fails: true })] };
  expect(outputOf(given).annotations).toHaveLength(1);

  const output = outputOf({ ...given, isPrivate: false });
  expect(output).toMatchObject({ conclusion: 'failure', annotations: [] });
  expect(output.summary).toContain('The dashboard alone shows 1 finding');
  expect(output.summary).not.toContain('app.js');
});
