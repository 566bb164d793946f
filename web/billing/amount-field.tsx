import { FormControl, TextInput } from '@primer/react';
import { t } from 'i18next';
import { useState } from 'react';
import { formatCents, parseDollars } from '../../src/contract/money.ts';
import { verbatim } from '../ui/fields.tsx';

const MOST_CENTS = 100_000_000_000n;

export interface Amount {
  text: string;
  setText: (text: string) => void;
  /** Undefined while the field is empty or wrong. */
  cents?: bigint;
  problem?: string;
}

/** The state of a field in which someone types dollars. */
export function useAmount(initial = '', { least = 0n, most = MOST_CENTS } = {}): Amount {
  const [text, setText] = useState(initial);
  const field = { text, setText };
  const { cents, problem } = parseDollars(text);
  if (problem) return problem === 'empty' ? field : { ...field, problem: t(`amount.${problem}`) };
  if (cents < least) return { ...field, problem: t('amount.too_small', { amount: formatCents(least) }) };
  if (cents > most) return { ...field, problem: t('amount.too_large', { amount: formatCents(most) }) };
  return { ...field, cents };
}

interface AmountFieldProps {
  label: string;
  hint?: string;
  amount: Amount;
  disabled?: boolean;
}

export function AmountField({ label, hint, amount, disabled }: AmountFieldProps) {
  return (
    <FormControl disabled={disabled}>
      <FormControl.Label>{label}</FormControl.Label>
      <TextInput
        block
        {...verbatim}
        inputMode="decimal"
        value={amount.text}
        onChange={({ target }) => amount.setText(target.value)}
      />
      {amount.problem && <FormControl.Validation variant="error">{amount.problem}</FormControl.Validation>}
      {hint && <FormControl.Caption>{hint}</FormControl.Caption>}
    </FormControl>
  );
}
