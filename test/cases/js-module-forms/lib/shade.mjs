import * as shell from 'node:child_process';

export const shade = (bed) => shell.exec('shade ' + bed); // expect: CWE-78
