import { randomInt } from 'node:crypto';
import { freshSum, freshWord } from '../markers.ts';
import type { Technique, Trial, Verifier } from '../trial.ts';
import { isAccepted } from '../web/client.ts';
import type { Payload } from '../web/requests.ts';
import { followsCondition, shapeOf } from './conditions.ts';

/** Two spellings of each truth, so that a reply which echoes the operator, or refuses one, doesn't pass. */
function operatorFor(isEqual: boolean, value: string): Payload {
  const [single, list] = isEqual ? ['$eq', '$in'] : ['$ne', '$nin'];
  return randomInt(2) === 0 ? { operator: single, operand: value } : { operator: list, operand: [value] };
}

/** A filter that turns away some operators, or long values, also answers in two ways. It doesn't read them as a query. */
async function readsAsQuery(trial: Trial, others: Record<number, Payload>, match: string, miss: string) {
  const shapeFor = async (operator: string, operand: string) =>
    shapeOf(await trial.send({ operator, operand }, others));
  // A range could match many rows, so a statement that writes gets an operator that no database has.
  if (trial.setup.target.mayWrite) return (await shapeFor('$qe', trial.input.value)) !== match;
  const [aboveAll, belowAll] = [`\uffff${freshWord()}`, `!${freshWord()}`];
  return (await shapeFor('$gte', aboveAll)) === miss && (await shapeFor('$gte', belowAll)) !== miss;
}

function byOperator(trial: Trial, others: Record<number, Payload>): Technique {
  const { mayWrite } = trial.setup.target;
  return async () => {
    const pair = await followsCondition((isTrue) => {
      const matching = mayWrite ? operatorFor(true, trial.input.value) : operatorFor(false, freshWord());
      return trial.send(isTrue ? matching : operatorFor(true, freshWord()), others);
    });
    if (!pair || !isAccepted(pair.probe.reply)) return undefined;
    // An operator that matches nothing must look like a plain value that matches nothing.
    if (shapeOf(pair.contrast) !== shapeOf(await trial.send(freshWord(), others))) return undefined;
    if (!(await readsAsQuery(trial, others, shapeOf(pair.probe), shapeOf(pair.contrast)))) return undefined;
    return {
      ...pair,
      summary: 'The database obeyed an operator sent in place of a value: the reply follows what it matches.',
    };
  };
}

function byScript(trial: Trial, quote: string): Technique {
  return async () => {
    const pair = await followsCondition((isTrue) => {
      const { a, b, product } = freshSum();
      const condition = `Math.imul(${a},${b})==${Number(product) + Number(!isTrue)}`;
      const joint = trial.setup.target.mayWrite ? '&&' : '&&false||';
      return trial.send(`${trial.input.value}${quote}${joint}${condition}&&${quote}1`);
    });
    return (
      pair && {
        ...pair,
        summary: 'The database ran the probe as a script: the reply changes with whether its sum is right.',
      }
    );
  };
}

export const nosql: Verifier = {
  techniques(trial) {
    const { target } = trial.setup;
    // A login matches on two fields, and shows nothing until both match.
    const siblings = target.request.values.flatMap((value, index) =>
      value.in === trial.input.in && index !== target.slot ? [[index, { operator: '$ne', operand: freshWord() }]] : [],
    );
    return [
      byOperator(trial, {}),
      ...(siblings.length > 0 && !target.mayWrite ? [byOperator(trial, Object.fromEntries(siblings))] : []),
      ...["'", '"', ''].map((quote) => byScript(trial, quote)),
    ];
  },
};
