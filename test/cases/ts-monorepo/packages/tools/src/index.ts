import { execSync } from 'node:child_process';

export const tag = (track: string) => execSync(`id3 ${track}`); // expect: CWE-78
