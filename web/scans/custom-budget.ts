import { exactDollars, parseDollars, UNITS_PER_CENT } from '../../src/contract/money.ts';

export const DEFAULT_BUDGET = '10.00';
const DEFAULT_CENTS = 1000n;

/** In 1/100000 USD. What isn't an amount of dollars gives the default. */
export function budgetUnits(text: string): string {
  return String((parseDollars(text).cents ?? DEFAULT_CENTS) * UNITS_PER_CENT);
}

/** Dollars with two decimals. */
export function tidyBudget(text: string): string {
  return exactDollars(BigInt(budgetUnits(text))).replace(/000$/, '');
}
