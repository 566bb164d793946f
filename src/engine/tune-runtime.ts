import { setFlagsFromString } from 'node:v8';

/**
 * A scan is one short burst through a lot of code, in which V8 spends more time optimising than that saves.
 * For a process that exists to scan: the setting is the whole process's.
 */
export function tuneRuntimeForScanning(): void {
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
  // Later versions of V8 have a quicker compiler for warm code, and no such flag.
  if (Number.parseInt(process.versions.v8, 10) < 12) setFlagsFromString('--interrupt-budget=500000');
}
