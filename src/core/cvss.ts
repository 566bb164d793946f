import type { Severity } from './finding.ts';

/** CVSS's bands, which GitHub also uses for `security-severity`. */
export function severityOfScore(score: number): Severity {
  return score >= 9 ? 'critical' : score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
}

/** The base score of a CVSS 3 vector. That of a CVSS 4 vector is estimated from the metrics that the two share. */
export function scoreOfVector(vector: string): number | undefined {
  if (!/^CVSS:[34]\./.test(vector)) return undefined;
  const metrics = new Map(vector.split('/').map((part) => part.split(':') as [string, string]));
  const weigh = (name: string, weights: Record<string, number>) => weights[metrics.get(name) ?? ''] ?? Number.NaN;
  const isChanged = metrics.get('S') === 'C';
  const spared = (name: string) => 1 - weigh(metrics.has(name) ? name : `V${name}`, { H: 0.56, L: 0.22, N: 0 });
  const lost = 1 - spared('C') * spared('I') * spared('A');
  const impact = isChanged ? 7.52 * (lost - 0.029) - 3.25 * (lost - 0.02) ** 15 : 6.42 * lost;
  const ease =
    8.22 *
    weigh('AV', { N: 0.85, A: 0.62, L: 0.55, P: 0.2 }) *
    (metrics.get('AT') === 'P' ? 0.44 : weigh('AC', { L: 0.77, H: 0.44 })) *
    weigh('PR', { N: 0.85, L: isChanged ? 0.68 : 0.62, H: isChanged ? 0.5 : 0.27 }) *
    weigh('UI', { N: 0.85, R: 0.62, P: 0.62, A: 0.62 });
  if (Number.isNaN(impact + ease)) return undefined;
  return impact <= 0 ? 0 : Math.ceil(Math.min((isChanged ? 1.08 : 1) * (impact + ease), 10) * 10 - 1e-6) / 10;
}
