/** In UTC, since a day on a chart and the end of an accepted risk are the same day for the whole team. */
export function formatDay(time: string, language: string): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function formatMoment(time: string, language: string): string {
  return `${new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })} UTC`;
}

const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

export function formatSpan(seconds: number, language: string): string {
  const [unit, length] = UNITS.find(([, each]) => seconds >= each) ?? ['second', 1];
  const options = { style: 'unit', unit, unitDisplay: 'long', maximumFractionDigits: length > 60 ? 1 : 0 } as const;
  return new Intl.NumberFormat(language, options).format(seconds / length);
}
