import { randomUUID } from 'node:crypto';
import { append } from '../../engine/util.ts';
import type { Alert } from './alerts.ts';
import { type Placed, Places } from './places.ts';

export interface Link {
  key: string;
  finding_id: string;
  state: Alert['state'];
  cwes: number[];
}

export interface Target {
  id: string;
  alert: Alert;
}

export interface Plan {
  created: Target[];
  /** Imported findings whose alert is now on another line. */
  moved: Target[];
  dismissed: Target[];
  fixed: string[];
  reopened: string[];
  /** Those that are new or have changed. */
  links: Link[];
  merged: number;
  known: number;
}

/** Decides what a file's alerts mean for a project's findings. Only what differs from the last import has an effect. */
export function planImport(alerts: Alert[], findings: Placed[], links: Link[]): Plan {
  const plan: Plan = { created: [], moved: [], dismissed: [], fixed: [], reopened: [], links: [], merged: 0, known: 0 };
  const byId = new Map(findings.map((finding) => [finding.id, { ...finding }]));
  const linkOf = new Map(links.map((link) => [link.key, link]));
  const alertsOf = new Map<Placed, Alert[]>();

  for (const alert of alerts) {
    const finding = byId.get(linkOf.get(alert.key)?.finding_id ?? '');
    if (!finding) continue;
    append(alertsOf, finding, alert);
    plan.known++;
  }
  for (const [finding, own] of alertsOf) {
    const alert = own.find(({ rule }) => rule === finding.rule);
    if (!alert || !finding.isImported || own.some(({ line }) => line === finding.line)) continue;
    finding.line = alert.line;
    plan.moved.push({ id: finding.id, alert });
  }

  const places = new Places([...byId.values()]);
  for (const alert of alerts.filter(({ key, state }) => !linkOf.has(key) && state !== 'absent')) {
    let finding = places.at(alert);
    if (finding) plan.merged++;
    else {
      finding = { ...alert, id: randomUUID(), state: 'open', isImported: true };
      places.add(finding);
      plan.created.push({ id: finding.id, alert });
    }
    append(alertsOf, finding, alert);
  }

  const givenKeys = new Set(alerts.map(({ key }) => key));
  const heldOpen = new Set(
    links.filter(({ key, state }) => state === 'open' && !givenKeys.has(key)).map((link) => link.finding_id),
  );
  for (const [{ id, state, isImported }, own] of alertsOf) {
    const changed = own.filter((alert) => alert.state !== linkOf.get(alert.key)?.state);
    if (changed.length === 0) continue;
    for (const alert of changed)
      plan.links.push({ key: alert.key, finding_id: id, state: alert.state, cwes: alert.cwes });

    const present = own.filter((alert) => alert.state !== 'absent');
    const isBack = isImported && state === 'fixed' && present.length > 0;
    const isOpen = isBack || state === 'open' || state === 'reopened';
    const alert = changed.find((each) => each.state === 'dismissed');
    if (isBack) plan.reopened.push(id);
    if (isOpen && isImported && present.length === 0 && !heldOpen.has(id)) plan.fixed.push(id);
    if (isOpen && alert && present.every((each) => each.state === 'dismissed')) plan.dismissed.push({ id, alert });
  }
  return plan;
}
