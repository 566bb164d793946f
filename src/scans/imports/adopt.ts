import type { Tx } from '../../platform/database/tables.ts';
import type { Claim } from '../claim.ts';
import type { Sighting } from '../reconcile.ts';
import { cwesOfRule, loadPlaced, type Placed, Places } from './places.ts';

/** A flaw that was imported before a scan found it keeps its id and its triage, and is the scans' own from then on. */
export async function adoptImported(tx: Tx, claim: Claim, sightings: Sighting[]): Promise<Sighting[]> {
  if (claim.change || sightings.every(({ earlier }) => earlier)) return sightings;
  const places = new Places(await loadPlaced(tx, claim.project_id, { importedOnly: true }));
  const taken = new Set<Placed>();
  return sightings.map((sighting) => {
    const { rule, cwe, location } = sighting.finding;
    const place = { ...location, rule, cwes: cwesOfRule(rule, cwe) };
    const earlier = sighting.earlier ? undefined : places.at(place, (each) => !taken.has(each));
    if (!earlier) return sighting;
    taken.add(earlier);
    return { ...sighting, earlier, isNew: false };
  });
}
