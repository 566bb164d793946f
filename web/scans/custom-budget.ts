import { UNITS_PER_CENT } from '../../src/contract/money.ts';

export const DEFAULT_BUDGET = '10.00';

/** Dollars with two decimals. What isn't a number gives the default. */
export function tidyBudget(text: string): string {
  const typed = text.replace(/[\s$]/g, '').replace(/,(?=\d{1,2}$)/, '.');
  return /^(\d{1,12}(\.\d*)?|\.\d+)$/.test(typed) ? Number(typed).toFixed(2) : DEFAULT_BUDGET;
}

export function budgetUnits(text: string): string {
  return String(BigInt(tidyBudget(text).replace('.', '')) * UNITS_PER_CENT);
}
