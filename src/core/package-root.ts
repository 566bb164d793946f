import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

// This module runs from src/ in tests and from dist/ once bundled, so its depth varies.
function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json'))) {
    if (dirname(folder) === folder) throw new Error("Proofline's own package.json is missing. Install it again.");
    folder = dirname(folder);
  }
  return folder;
}

const packageRoot = findPackageRoot();

/** The absolute path of a file that ships with Proofline. */
export function packagePath(...parts: string[]): string {
  return join(packageRoot, ...parts);
}
