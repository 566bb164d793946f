import type { Log } from 'sarif';

/** CWE numbers that tools use interchangeably for one class. */
const families = [
  [22, 23, 36, 73],
  [77, 78, 88],
  [79, 80],
  [89, 564],
  [94, 95],
  [326, 327, 328],
  [330, 338],
  [915, 1321],
];

export interface Alert {
  file: string;
  line: number;
  cwes: number[];
}

export interface Place {
  file: string;
  /** Null stands for the whole file. */
  line: number | null;
  end_line?: number;
  cwes: number[];
}

/** The distinct alerts in a SARIF log, without suppressed results and dependency advisories. */
export function readAlerts({ runs }: Log): Alert[] {
  const alerts = runs.flatMap(({ tool, results = [] }) =>
    results.flatMap(({ ruleId, suppressions, locations }): Alert[] => {
      const tags = tool.driver.rules?.find(({ id }) => id === ruleId)?.properties?.tags ?? [];
      const place = locations?.[0]?.physicalLocation;
      if (!place || suppressions?.length || tags.includes('dependency')) return [];
      const cwes = [...tags.join().matchAll(/cwe-(\d+)/gi)].slice(0, 3).map(([, number]) => Number(number));
      const file = decodeURIComponent(place.artifactLocation?.uri ?? '');
      return [{ file, line: place.region?.startLine ?? 1, cwes: cwes.sort((a, b) => a - b) }];
    }),
  );
  return [...new Map(alerts.map((alert) => [JSON.stringify(alert), alert])).values()];
}

/** The alerts of a place's class that are in its file, at most `slack` lines from it. */
export function alertsAt(alerts: Alert[], { file, line, end_line, cwes }: Place, slack: number): Alert[] {
  const related = families.filter((family) => family.some((cwe) => cwes.includes(cwe)));
  const wanted = new Set([...cwes, ...related.flat()]);
  const isNear = (alert: Alert) =>
    line === null || (alert.line >= line - slack && alert.line <= (end_line ?? line) + slack);
  return alerts.filter((alert) => alert.file === file && isNear(alert) && alert.cwes.some((cwe) => wanted.has(cwe)));
}
