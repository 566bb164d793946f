import { execSync } from 'node:child_process';

export const probe = (track: string) => execSync(`soxi ${track}`); // expect: CWE-78
