export const UNITS_PER_CENT = 1000n;
const UNIT_DIGITS = 5;

/** Every digit of an amount in 1/100000 USD, as a number of dollars: `-1.50000`. */
export function exactDollars(units: bigint): string {
  const digits = String(units < 0n ? -units : units).padStart(UNIT_DIGITS + 1, '0');
  return `${units < 0n ? '-' : ''}${digits.slice(0, -UNIT_DIGITS)}.${digits.slice(-UNIT_DIGITS)}`;
}

/** `$1,234.50`, from 1/100000 USD. With `exact`, parts of a cent are shown and nothing is rounded. */
export function formatUsd(units: bigint | string, precision: 'cents' | 'exact' = 'cents'): string {
  const maximumFractionDigits = precision === 'exact' ? UNIT_DIGITS : 2;
  const format = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits });
  // Given text, Intl keeps every digit.
  return format.format(exactDollars(BigInt(units)) as `${number}`);
}

const LONGEST_AMOUNT = 40;
/** The dollars, with or without marks between thousands, then the cents. The first that fits decides. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d*))?$/,
  /^([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/,
  /^(\d*),(\d*)$/,
  /^([1-9]\d{0,2}(?:[\s']\d{3})+)(?:[.,](\d*))?$/,
  /^([1-9]\d{0,2}(?:\.\d{3})+),(\d*)$/,
];

export type AmountProblem = 'empty' | 'negative' | 'not_dollars' | 'unreadable';
export type ParsedAmount = { cents: bigint; problem?: undefined } | { cents?: undefined; problem: AmountProblem };

/** Reads dollars as people type them, such as `5`, `5,50`, `$20` or `1,000.50`. Half a cent rounds up. */
export function parseDollars(typed: string): ParsedAmount {
  if (typed.trim() === '') return { problem: 'empty' };
  if (typed.length > LONGEST_AMOUNT) return { problem: 'unreadable' };
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^(?:US\$|USD|\$)|(?:\$\s?US|US\$|USD|\$)$/i, '')
    .trim();
  if (/^[-−]/.test(text)) return { problem: 'negative' };
  if (/(?!\$)\p{Sc}/u.test(text)) return { problem: 'not_dollars' };

  const match = /\d/.test(text) && NOTATIONS.map((notation) => notation.exec(text)).find(Boolean);
  if (!match) return { problem: 'unreadable' };
  const [, dollars = '', fraction = ''] = match;
  const tenthsOfCents = BigInt(dollars.replace(/\D/g, '') + fraction.padEnd(3, '0').slice(0, 3));
  return { cents: (tenthsOfCents + 5n) / 10n };
}

export function formatCents(cents: number | bigint): string {
  return formatUsd(BigInt(cents) * UNITS_PER_CENT);
}
