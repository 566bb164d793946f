import { useEffect, useState } from 'react';
import { api, type BillingCustomer, type TaxEstimate } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { messageOf } from '../api/errors.ts';

const PAUSE_MS = 600;

interface Answer {
  estimate?: TaxEstimate;
  failure?: string;
}

/** Each estimate costs the operator money, so one is asked for only once the typing has stopped. */
export function useTaxEstimate(
  org: string,
  customer: BillingCustomer | null,
  amount: number | undefined,
): Answer & { isLoading: boolean } {
  const question = customer && amount && [amount, customer.country, customer.postal_code].join('\n');
  const [answer, setAnswer] = useState<Answer & { question: string }>();

  useEffect(() => {
    if (!question || !amount) return;
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const reply = await send(api.billing.estimateTax, { org }, { amount }).then(
        (estimate) => ({ estimate }),
        (error) => ({ failure: messageOf(error) }),
      );
      if (isCurrent) setAnswer({ question, ...reply });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [org, amount, question]);

  if (answer && answer.question === question) return { ...answer, isLoading: false };
  return { isLoading: Boolean(question) };
}
