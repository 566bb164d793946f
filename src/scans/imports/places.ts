import { sql } from 'kysely';
import { rules } from '../../audit/index.ts';
import type { FindingState } from '../../contract/index.ts';
import { append } from '../../engine/util.ts';
import type { Tx } from '../../platform/database/tables.ts';

export interface Place {
  file: string;
  line: number;
  rule: string;
  cwes: number[];
}

/** A finding of the project's own branch. */
export interface Placed extends Place {
  id: string;
  state: FindingState;
  /** No scan of ours has found it. */
  isImported: boolean;
}

/** A finding's own class, and those that its rule counts as the same. */
export function cwesOfRule(id: string, cwe: number): number[] {
  return [cwe, ...(rules.find((rule) => rule.id === id)?.cwes ?? [])].filter(Boolean);
}

export async function loadPlaced(tx: Tx, projectId: string, { importedOnly = false } = {}): Promise<Placed[]> {
  const { rows } = await sql<Omit<Placed, 'cwes'> & { cwe: number; given: number[] | null }>`
    select findings.id, state, details->>'file' as file, (details->>'line')::integer as line, details->>'rule' as rule,
      (details->>'cwe')::integer as cwe, listed_evidence = 'imported' as "isImported",
      (select cwes from imported_alerts where finding_id = findings.id and key = details->>'fingerprint') as given
    from findings join sightings on finding_id = findings.id and scan_id = last_scan_id
    where project_id = ${projectId} and change_ref is null and (${!importedOnly} or listed_evidence = 'imported')
    order by number`.execute(tx);
  return rows.map(({ cwe, given, ...row }) => ({ ...row, cwes: given ?? cwesOfRule(row.rule, cwe) }));
}

/** Finds the finding that isn't fixed on the same line with a CWE in common or, with no CWE, of the same rule. */
export class Places {
  private readonly byKey = new Map<string, Placed[]>();

  constructor(findings: Placed[]) {
    for (const finding of findings) if (finding.state !== 'fixed') this.add(finding);
  }

  private static keysOf({ file, line, rule, cwes }: Place): string[] {
    return (cwes.length > 0 ? cwes : [rule]).map((kind) => JSON.stringify([file, line, kind]));
  }

  add(finding: Placed): void {
    for (const key of Places.keysOf(finding)) append(this.byKey, key, finding);
  }

  at(place: Place, isFree: (finding: Placed) => boolean = () => true): Placed | undefined {
    return Places.keysOf(place)
      .map((key) => this.byKey.get(key)?.find(isFree))
      .find(Boolean);
  }
}
