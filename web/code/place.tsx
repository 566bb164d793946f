import { reveal } from './reveal.ts';

/** A path in the scanned tree, with a line if there is one. */
export function Place({ file, line }: { file: string; line?: number }) {
  return <code translate="no">{line === undefined ? reveal(file) : `${reveal(file)}:${line}`}</code>;
}
