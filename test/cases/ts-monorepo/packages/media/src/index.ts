import { execSync } from 'node:child_process';

export const convert = (track: string) => execSync(`sox ${track} out.mp3`); // expect: CWE-78
export const normalise = (track: string) => execSync(`sox --norm ${track}`); // clean: CWE-78
