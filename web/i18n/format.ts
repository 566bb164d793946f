const SIZE_UNITS = ['byte', 'kilobyte', 'megabyte', 'gigabyte'] as const;

function formatUnit(value: number, unit: string, language: string, unitDisplay: 'short' | 'long' = 'short'): string {
  return new Intl.NumberFormat(language, { style: 'unit', unit, unitDisplay, maximumFractionDigits: 1 }).format(value);
}

export function formatSize(bytes: number, language: string): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), SIZE_UNITS.length - 1);
  return formatUnit(bytes / 1024 ** power, SIZE_UNITS[power] ?? 'byte', language, power === 0 ? 'long' : 'short');
}

export function formatDuration(milliseconds: number, language: string): string {
  const seconds = Math.round(milliseconds / 1000);
  if (seconds < 60) return formatUnit(Math.max(milliseconds / 1000, 0.1), 'second', language);
  return `${formatUnit(Math.floor(seconds / 60), 'minute', language)} ${formatUnit(seconds % 60, 'second', language)}`;
}
