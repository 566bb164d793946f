import { isUtf8 } from 'node:buffer';
import yauzl, { type Entry } from 'yauzl';
import { SourceError } from '../source-error.ts';

const UTF8_FLAG = 0x800;

/** An entry's path with forward slashes. A folder's ends in one. */
export function entryPath(entry: Entry): string {
  // macOS and Info-ZIP write UTF-8 without the flag. Real CP437 names are almost never valid UTF-8.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : entry.generalPurposeBitFlag;
  const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false);
  const parts = name.split('/').filter((part) => part !== '' && part !== '.');
  const isAbsolute = /^(\/|[a-z]:)/i.test(name) && parts.length > 0;
  if (isAbsolute || parts.includes('..')) {
    throw new SourceError('zip_escapes', `The zip has an entry whose path escapes its folder: ${quoted(name)}.`);
  }
  if (name.includes('\0')) throw new SourceError('zip_corrupt', `The zip is corrupt: ${quoted(name)} is no file name.`);
  return `${parts.join('/').normalize('NFC')}${name.endsWith('/') || parts.length === 0 ? '/' : ''}`;
}

/** A name that is safe and short enough for an error message. */
export function quoted(name: string): string {
  return JSON.stringify(name.slice(0, 200));
}

/** What macOS adds to an archive. */
export function isFinderData(path: string): boolean {
  return /^__MACOSX\/|(^|\/)\.DS_Store$/.test(path);
}

/** macOS keeps the attributes of `name` in `._name`. */
export function isAttributeFileName(path: string): boolean {
  return /(^|\/)\._[^/]*$/.test(path);
}

/** The one folder that holds everything, as in GitHub's archives, with its slash. Empty if there is none. */
export function wrappingFolder(filePaths: string[]): string {
  const paths = filePaths.filter((path) => !isAttributeFileName(path));
  const [first = ''] = paths;
  const folder = first.slice(0, first.indexOf('/') + 1);
  return paths.every((path) => path.startsWith(folder)) ? folder : '';
}
