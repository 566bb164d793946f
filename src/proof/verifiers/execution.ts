import type { Sum } from '../markers.ts';
import type { Verifier } from '../trial.ts';
import { computes, writesFile } from './effects.ts';

const SHELL = 'A shell';
const RUNTIME = "The app's runtime";

export const command: Verifier = {
  techniques(trial) {
    const seed = trial.input.value;
    const places = [
      (line: string) => `${seed};${line} #`,
      (line: string) => `${seed}$(${line})`,
      (line: string) => `${seed}'$(${line})'`,
      (line: string) => `${seed}|${line}`,
      (line: string) => `${seed}\n${line}\n`,
      (line: string) => line,
    ];
    const shown = places.map((place) =>
      computes(trial, SHELL, ({ text, product }, word) => [place(`echo ${word}$((${text}))`), word + product]),
    );
    return [
      ...shown,
      writesFile(
        trial,
        SHELL,
        places.map(
          (place) =>
            ({ text }, file) =>
              place(`echo $((${text}))>${file}`),
        ),
      ),
    ];
  },
};

/** A calculator can multiply, so each of these also needs a function and a type's name. */
const expressions = [
  ({ a, b, product }: Sum) => [`[${a}].map(function(n){return(typeof n)+n*${b}})[0]`, `number${product}`] as const,
  ({ a, b, product }: Sum) => [`(lambda n:type(n).__name__+str(n*${b}))(${a})`, `int${product}`] as const,
];

const fileWriters = [
  ({ text }: Sum, file: string) => `import('fs').then(f=>f.writeFileSync('${file}',''+${text})).catch(e=>0)`,
  ({ text }: Sum, file: string) => `str(open('${file}','w').write(str(${text})))`,
];

export const code: Verifier = {
  techniques(trial) {
    const places = ['', "'", '"'].map((quote) => (text: string) => (quote ? `${quote}+${text}+${quote}` : text));
    const shown = places.flatMap((place) =>
      expressions.map((write) =>
        computes(trial, RUNTIME, (sum) => {
          const [expression, result] = write(sum);
          return [place(expression), result];
        }),
      ),
    );
    const writers = places.flatMap((place) =>
      fileWriters.map((write) => (sum: Sum, file: string) => place(write(sum, file))),
    );
    return [...shown, writesFile(trial, RUNTIME, writers)];
  },
};

/** Jinja and Nunjucks, EJS and Lodash, Mako, Pug, doT, then Django and Liquid, then Handlebars. */
const tags: ((sum: Sum) => [string, string])[] = [
  ({ text, product }) => [`{{${text}}}`, product],
  ({ text, product }) => [`<%=${text}%>`, product],
  ({ text, product }) => [`\${${text}}`, product],
  ({ text, product }) => [` #{${text}}`, ` ${product}`],
  ({ text, product }) => [`{{=${text}}}`, product],
  ({ a, b }) => [`{{${a}|add:${b}}}`, String(a + b)],
  ({ a, b, product }) => [`{{${a}|times:${b}}}`, product],
  ({ a }) => [`{{#with ${a}}}{{this}}{{this}}{{/with}}`, `${a}${a}`],
];

export const template: Verifier = {
  techniques: (trial) =>
    tags.map((write) =>
      computes(trial, 'A template engine', (sum, word) => {
        const [tag, result] = write(sum);
        return [`p ${word}${tag}z`, `${word}${result}z`];
      }),
    ),
};
