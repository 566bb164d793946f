import type { ChangedFile } from '../../core/diff.ts';
import { ByteReader } from './byte-reader.ts';
import { type GitContext, runGit, streamGit } from './command.ts';

const DIFF = ['diff-tree', '-r', '--find-renames', '--diff-filter=d'];
const HUNK = /^@@ -\S+ \+(\d+)(?:,(\d+))? @@/;

/** The patch has one section for each entry here, in the same order. So its quoted names need not be parsed. */
async function listSections(git: GitContext, commits: string[]): Promise<ChangedFile[]> {
  const fields = (await runGit(git, [...DIFF, '--name-status', '-z', ...commits])).split('\0');
  const sections: ChangedFile[] = [];
  for (let index = 0; index < fields.length - 1; ) {
    const status = fields[index] ?? '';
    index += status.startsWith('R') ? 3 : 2;
    const file = { path: (fields[index - 1] ?? '').normalize('NFC'), added: [], shown: [] };
    // A link that becomes a file is printed as a removal and an addition.
    sections.push(...(status === 'T' ? [file, file] : [file]));
  }
  return sections;
}

function addLine({ added }: ChangedFile, line: number): void {
  const last = added.at(-1);
  if (last?.[1] === line - 1) last[1] = line;
  else added.push([line, line]);
}

/** What changed between two commits, however much that is. Deleted files are left out. */
export async function diffCommits(git: GitContext, base: string, head: string): Promise<ChangedFile[]> {
  const sections = await listSections(git, [base, head]);
  const patch = new ByteReader(streamGit(git, [...DIFF, '--patch', '--unified=3', base, head]));
  let index = -1;
  let line: number | undefined;
  try {
    for (let text = await patch.until('\n'); text !== undefined; text = await patch.until('\n')) {
      if (text.startsWith('diff --git ')) [index, line] = [index + 1, undefined];
      const file = sections[index];
      if (!file) continue;

      const [, start, length = '1'] = HUNK.exec(text) ?? [];
      if (start) {
        line = Number(start);
        if (length !== '0') file.shown.push([line, line + Number(length) - 1]);
      } else if (line !== undefined && text.startsWith('+')) addLine(file, line++);
      else if (line !== undefined && text.startsWith(' ')) line++;
    }
  } finally {
    await patch.close();
  }
  return [...new Set(sections)];
}
