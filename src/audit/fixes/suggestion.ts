import { type ChangedFile, hasLine } from '../../core/diff.ts';
import { failedChecks, type Patch } from '../../core/patch.ts';

/** Lines of a change, and what to put in their place. */
export interface Suggestion {
  file: string;
  line: number;
  endLine: number;
  text: string;
}

/** A review can offer a patch that is one edit inside one hunk of the change. Part of a patch is never offered. */
export function suggestionOf(patch: Patch | undefined, diff: ChangedFile[]): Suggestion | undefined {
  const [edit, ...others] = patch?.edits ?? [];
  if (!patch || !edit || edit.removed === 0 || others.length > 0 || failedChecks(patch).length > 0) return undefined;
  const { file, line, text } = edit;
  const endLine = line + edit.removed - 1;
  const shown = diff.find(({ path }) => path === file)?.shown ?? [];
  return shown.some((range) => hasLine([range], line) && hasLine([range], endLine))
    ? { file, line, endLine, text }
    : undefined;
}
