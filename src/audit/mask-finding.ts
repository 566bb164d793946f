import type { Finding, Step } from '../core/finding.ts';
import type { Exchange, Proof } from '../core/proof.ts';
import type { Masker } from '../sandbox/index.ts';

function maskStep({ kind, note, location, excerpt }: Step, masker: Masker): Step {
  // A mask is rarely as long as its secret, so the marked span moves with it.
  const shift = (line: number, column: number) => {
    const before = excerpt.lines[line - excerpt.firstLine]?.slice(0, column - 1) ?? '';
    return column + masker.mask(before).length - before.length;
  };
  const { line, column, endLine, endColumn } = location;
  return {
    kind,
    note: masker.mask(note),
    location: { ...location, column: shift(line, column), endColumn: shift(endLine, endColumn) },
    excerpt: { ...excerpt, lines: excerpt.lines.map((text) => masker.mask(text)) },
  };
}

function maskProof(proof: Proof, masker: Masker): Proof {
  const exchange = ({ request, status, reply }: Exchange) => ({
    request: masker.mask(request),
    status,
    reply: masker.mask(reply),
  });
  const { summary, curl, control, probe } = proof;
  return {
    ...proof,
    summary: masker.mask(summary),
    curl: masker.mask(curl),
    control: exchange(control),
    probe: exchange(probe),
    contrast: proof.contrast && exchange(proof.contrast),
  };
}

export function maskFinding(finding: Finding, masker: Masker): Finding {
  if (masker.reach === 0) return finding;
  return {
    ...finding,
    message: masker.mask(finding.message),
    sink: masker.mask(finding.sink),
    steps: finding.steps.map((step) => maskStep(step, masker)),
    review: finding.review && { verdict: masker.mask(finding.review.verdict) },
    notes: finding.notes?.map((note) => masker.mask(note)),
    proof: finding.proof && maskProof(finding.proof, masker),
    proofAttempt: finding.proofAttempt && { ...finding.proofAttempt, reason: masker.mask(finding.proofAttempt.reason) },
  };
}
