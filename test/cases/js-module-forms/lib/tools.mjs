import shell, { exec as run } from 'node:child_process';

export function prune(bed) {
  shell.exec('prune ' + bed); // expect: CWE-78
}

const fertilise = (bed) => run('feed ' + bed); // expect: CWE-78
export { fertilise as feed };
