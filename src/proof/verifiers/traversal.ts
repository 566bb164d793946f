import { posix } from 'node:path';
import { freshWord } from '../markers.ts';
import type { Technique, Trial, Verifier } from '../trial.ts';
import type { Payload } from '../web/requests.ts';

const DEPTH = 12;
const MAX_CONTROL_VALUES = 20;
/** An app may add an extension to the name that it is given. */
const EXTENSIONS = ['', '.txt', '.md', '.html', '.json', '.csv', '.pdf', '.png', '.jpg', '.log'];

const climb = (file: string, step = '../') => step.repeat(DEPTH) + file.slice(1);

/** Aims only at files that it has just made, so an app that writes or deletes there harms nothing. */
function atOwnFile(trial: Trial, spell: (file: string) => Payload): Technique {
  const { box } = trial.app;
  return async () => {
    const [file, word] = [`/tmp/${freshWord()}`, freshWord()];
    const content = `"${word}"`;
    const copies = EXTENSIONS.map((extension) => file + extension);
    await Promise.all(copies.map((copy) => box.writeFile(copy, content)));
    const probe = await trial.send(spell(file));
    if (trial.shows(probe, word)) {
      return { probe, summary: `The reply holds ${word}, which was only in ${file}, a file outside the app's folder.` };
    }
    const after = await Promise.all(copies.map((copy) => box.readFile(copy)));
    const changed = after.filter((text) => text !== content);
    // If all of them went, something else emptied /tmp.
    if (changed.length !== 1) return undefined;
    const verb = changed[0] === undefined ? 'removed' : 'overwrote';
    return { probe, summary: `The app ${verb} ${file}, a file of ours outside its folder.` };
  };
}

export const traversal: Verifier = {
  controlValues(files) {
    const served = files.filter((path) => path.includes('/') && !/\.([cm]?[jt]sx?|py)$|(^|\/)\./.test(path));
    return served.flatMap((path) => [posix.basename(path), posix.parse(path).name]).slice(0, MAX_CONTROL_VALUES);
  },
  techniques(trial) {
    const spellings: ((file: string) => Payload)[] = [
      (file) => climb(file),
      (file) => file,
      (file) => `/${climb(file)}`,
      (file) => climb(file, '....//'),
      (file) => `${posix.dirname(trial.input.value)}/${climb(file)}`,
    ];
    if (trial.input.in === 'path') spellings.push((file) => ({ rawPath: climb(file) }));
    return spellings.map((spell) => atOwnFile(trial, spell));
  },
};
