import { javascript } from './javascript/index.ts';
import type { FrontEnd } from './language.ts';
import { python } from './python/index.ts';
import { templates } from './templates/index.ts';

const frontEnds: FrontEnd[] = [javascript, python, templates];

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path.slice(path.lastIndexOf('/') + 2))?.[1]?.toLowerCase() ?? '';
}

export function frontEndFor(extension: string): FrontEnd | undefined {
  return frontEnds.find(({ grammars }) => Object.hasOwn(grammars, extension));
}

/** The extension that a file would have, going by its shebang. */
export function extensionOfScript(text: string): string | undefined {
  const shebang = /^#!.*/.exec(text)?.[0];
  return shebang && frontEnds.map((frontEnd) => frontEnd.extensionOfScript?.(shebang)).find(Boolean);
}
