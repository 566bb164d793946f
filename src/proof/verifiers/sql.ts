import { randomInt } from 'node:crypto';
import { freshSum } from '../markers.ts';
import type { Technique, Trial, Verifier } from '../trial.ts';
import { followsCondition } from './conditions.ts';
import { computes } from './effects.ts';

const MAX_COLUMNS = 10;
const DATABASE = 'The database';

/** Expressions that show a text in a result, or in the error of PostgreSQL, SQLite or MySQL. */
const revealing = [
  (text: string) => `(SELECT CAST(${text} AS text))`,
  (text: string) => `CAST(CAST(${text} AS text) AS int)`,
  (text: string) => `json_extract('{}',CAST(${text} AS text))`,
];

/** Expressions that fail only when they are reached, in PostgreSQL and in SQLite. */
const failing = ['1/(SELECT 0)', 'abs(-9223372036854775808)'];

function onCondition(trial: Trial, write: (condition: string) => string): Technique {
  return async () => {
    const pair = await followsCondition((isTrue) => {
      const { text, product } = freshSum();
      return trial.send(write(`(SELECT ${text})=${Number(product) + (isTrue ? 0 : randomInt(1, 1000))}`));
    });
    const summary = 'The database ran the probe: the reply changes with whether a sum in the probe is right or wrong.';
    return pair && { ...pair, summary };
  };
}

/** None of these makes a statement match more rows than the control did. */
function narrow(trial: Trial): Technique[] {
  const seed = trial.input.value;
  const inText = (expression: string) => `${seed}'||${expression}||'`;
  const shown = revealing.flatMap((reveal) =>
    [inText, (expression: string) => expression].map((place) =>
      computes(trial, DATABASE, ({ text, product }, word) => [place(reveal(`'${word}'||(${text})`)), word + product]),
    ),
  );
  const conditions = [
    (condition: string) => `${seed}' AND ${condition} AND 'a' LIKE 'a`,
    (condition: string) => `${seed} AND ${condition}`,
    (condition: string) => `${seed}" AND ${condition} AND "a" LIKE "a`,
    ...failing.flatMap((failure) => [
      (condition: string) => inText(`substr(CAST(CASE WHEN ${condition} THEN 1 ELSE ${failure} END AS text),2)`),
      (condition: string) => `(CASE WHEN ${condition} THEN ${/^\d+$/.test(seed) ? seed : 1} ELSE ${failure} END)`,
    ]),
  ];
  return [...shown, ...conditions.map((write) => onCondition(trial, write))];
}

/** For statements that only read. */
function wide(trial: Trial): Technique[] {
  const starts = ["'", '', "')", '"'].map((quote) => trial.input.value + quote);
  const unions = Array.from({ length: MAX_COLUMNS }, (_, index) =>
    starts.slice(0, 2).map((start) =>
      computes(trial, DATABASE, ({ text, product }, word) => {
        const columns = Array(index + 1).fill(`'${word}'||(${text})`);
        return [`${start} AND 1=0 UNION SELECT ${columns.join(',')}-- `, word + product];
      }),
    ),
  );
  return [...starts.map((start) => onCondition(trial, (condition) => `${start} OR ${condition}-- `)), ...unions.flat()];
}

export const sql: Verifier = {
  techniques: (trial) => [...narrow(trial), ...(trial.setup.target.mayWrite ? [] : wide(trial))],
};
