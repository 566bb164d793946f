import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf } from '../../core/errors.ts';
import {
  checkEntryCount,
  checkInflatedBytes,
  defaultLimits,
  type Limits,
  type ReadOptions,
  sentTooMuch,
} from '../limits.ts';
import { SourceError } from '../source-error.ts';
import { entryPath, isFinderData, quoted, wrappingFolder } from './names.ts';
import { ZipReader } from './zip-reader.ts';

const FILE_TYPE_BITS = 0o170000;
const LINK_TYPE = 0o120000;
const INDEX_ENTRY_START = 'PK\x01\x02';

interface NamedEntry {
  path: string;
  entry: Entry;
}

export interface ArchivedFile {
  /** Relative to the wrapping folder, if there is one. */
  path: string;
  isLink: boolean;
  size: number;
  /** The bytes, checked against the limits, the size and the checksum. */
  inflate(): AsyncGenerator<Buffer>;
}

function asSourceError(error: unknown): unknown {
  const isOurs = error instanceof SourceError || (error instanceof Error && 'syscall' in error);
  if (isOurs) return error;
  const message = messageOf(error);
  if (message.includes('encryption')) return encrypted();
  if (message.includes('multi-disk')) {
    return new SourceError('zip_unsupported', 'The zip is split into parts. Send it as one file.');
  }
  const cause = message.includes('signature not found') ? 'it is cut short, or is not a zip file' : message;
  return new SourceError('zip_corrupt', `The zip is corrupt: ${cause}.`);
}

function encrypted(): SourceError {
  return new SourceError('zip_encrypted', 'The zip is encrypted. Make it again without a password.');
}

async function listEntries(zip: ZipFile, limits: Limits, signal?: AbortSignal) {
  checkEntryCount('zip', zip.entryCount, limits);
  const files: NamedEntry[] = [];
  let declaredBytes = 0;
  for await (const entry of zip.eachEntry()) {
    signal?.throwIfAborted();
    const path = entryPath(entry);
    if (entry.isEncrypted()) throw encrypted();
    declaredBytes += entry.uncompressedSize;
    checkInflatedBytes('zip', declaredBytes, limits);
    if (path.endsWith('/') || isFinderData(path)) continue;
    if (!entry.canDecodeFileData()) {
      const method = `compression method ${entry.compressionMethod}`;
      throw new SourceError('zip_unsupported', `The zip uses ${method} for ${quoted(path)}. Make it with Deflate.`);
    }
    files.push({ path, entry });
  }
  // Entries that share their data could otherwise make us read the same bytes without end.
  if (files.reduce((sum, { entry }) => sum + entry.compressedSize, 0) > zip.fileSize) {
    throw new Error('its entries overlap');
  }
  return files;
}

async function* inflate(
  zip: ZipFile,
  reader: ZipReader,
  { path, entry }: NamedEntry,
  signal?: AbortSignal,
): AsyncGenerator<Buffer> {
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  let size = 0;
  let checksum = 0;
  for await (const chunk of reader.dataOf(entry, fileDataStart)) {
    signal?.throwIfAborted();
    size += chunk.length;
    // The declared sizes are within the limit, so holding each entry to its own bounds what really inflates.
    if (size > entry.uncompressedSize) {
      throw new SourceError('zip_corrupt', `The zip is corrupt: ${quoted(path)} inflates past the size it declares.`);
    }
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size < entry.uncompressedSize || checksum !== entry.crc32) throw new Error(`${quoted(path)} fails its checksum`);
}

/** Checks a zip's index, then hands each of its files to `visit` in turn. */
export async function eachArchivedFile(
  zipPath: string,
  { signal, limits: overrides }: ReadOptions,
  visit: (file: ArchivedFile) => Promise<void>,
): Promise<void> {
  const limits = { ...defaultLimits, ...overrides };
  const reader = new ZipReader(zipPath);
  try {
    if (reader.size > limits.sentBytes) throw sentTooMuch('zip', limits);
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(reader, reader.size, options);
    const files = await listEntries(zip, limits, signal);
    // Some writers let the count wrap at 65,536. The files past it would go unscanned, unnoticed.
    if (reader.bytesAt(Number(zip.readEntryCursor), 4).toString('latin1') === INDEX_ENTRY_START) {
      throw new Error('it holds more entries than it declares');
    }
    const wrapper = wrappingFolder(files.map(({ path }) => path));
    for (const { path, entry } of files.filter((file) => file.path.startsWith(wrapper))) {
      signal?.throwIfAborted();
      await visit({
        path: path.slice(wrapper.length),
        isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_BITS) === LINK_TYPE,
        size: entry.uncompressedSize,
        inflate: () => inflate(zip, reader, { path, entry }, signal),
      });
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw asSourceError(error);
  } finally {
    reader.dispose();
  }
}
