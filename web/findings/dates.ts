/** In UTC, since a day on a chart and the end of an accepted risk are the same day for the whole team. */
export function formatDay(time: string, language: string): string {
  return new Date(time).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
}

export function formatMoment(time: string, language: string): string {
  return `${new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })} UTC`;
}

export function formatSpan(seconds: number, language: string): string {
  const [unit, length] = seconds >= 86_400 ? ['day', 86_400] : seconds >= 3600 ? ['hour', 3600] : ['minute', 60];
  const format = new Intl.NumberFormat(language, {
    style: 'unit',
    unit,
    unitDisplay: 'long',
    maximumFractionDigits: 1,
  });
  return format.format(Math.max(seconds / length, 0.1));
}
