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
