import { createHash } from 'node:crypto';

/** Text that any database and any provider accepts. */
export function storable(text: string, maxLength = Number.POSITIVE_INFINITY): string {
  return text.slice(0, maxLength).replace(/[\0\p{Surrogate}]/gu, '\uFFFD');
}

/** A model's words, for a report. */
export function oneLine(text: string, maxLength: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return `${storable(line, maxLength)}${line.length > maxLength ? '…' : ''}`;
}

/** The first rows that fit, and how many are left out. */
export function listed(rows: string[], most: number): string {
  const rest = rows.length > most ? [`and ${rows.length - most} more`] : [];
  return [...rows.slice(0, most), ...rest].join('\n');
}

/** The same work has the same id in each attempt of a scan, and so finds its stored steps. */
export function agentId(role: string, work: unknown): string {
  return `${role}-${createHash('sha256').update(JSON.stringify(work)).digest('hex').slice(0, 12)}`;
}
