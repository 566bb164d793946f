/** The first and the last line, in the newer file. */
export type LineRange = [number, number];

/** A file that a change adds, edits or renames. */
export interface ChangedFile {
  path: string;
  added: LineRange[];
  /** The added lines and the context around each edit: the lines that a review can comment on. */
  shown: LineRange[];
}

export function hasLine(ranges: LineRange[] | undefined, line: number): boolean {
  return ranges?.some(([first, last]) => first <= line && line <= last) ?? false;
}
