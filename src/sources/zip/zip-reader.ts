import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs';
import { pipeline, type Readable } from 'node:stream';
import { createInflateRaw, inflateRawSync } from 'node:zlib';
import yauzl, { type Entry } from 'yauzl';

const SMALL_ENTRY_BYTES = 256 * 1024;

/**
 * Reads a zip's bytes for yauzl. Most entries are tiny, and streams and thread hand-offs would cost many times more
 * than their data, so small reads are synchronous. Each still yields to the event loop.
 */
export class ZipReader extends yauzl.RandomAccessReader {
  private readonly descriptor: number;
  readonly size: number;

  constructor(private readonly path: string) {
    super();
    this.descriptor = openSync(path, 'r');
    this.size = fstatSync(this.descriptor).size;
  }

  /** Fewer bytes than `length` at the end of the file. */
  bytesAt(position: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, position < this.size ? readSync(this.descriptor, buffer, 0, length, position) : 0);
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      setImmediate(callback, null, this.bytesAt(position, length).copy(buffer, offset));
    } catch (error) {
      setImmediate(callback, error as Error);
    }
  }

  /** The inflated data that begins at `start`. */
  dataOf(entry: Entry, start: number): Buffer[] | Readable {
    const { compressedSize, uncompressedSize } = entry;
    if (compressedSize === 0) return [];
    if (Math.max(compressedSize, uncompressedSize) <= SMALL_ENTRY_BYTES) {
      const data = this.bytesAt(start, compressedSize);
      if (!entry.isCompressed()) return [data];
      try {
        return [inflateRawSync(data, { maxOutputLength: SMALL_ENTRY_BYTES, chunkSize: uncompressedSize + 64 })];
      } catch {
        // It is damaged, or larger than it declares. The stream below will show which.
      }
    }
    const stream = createReadStream(this.path, { start, end: start + compressedSize - 1 });
    // Whoever reads the last stream gets the error.
    return entry.isCompressed() ? pipeline(stream, createInflateRaw(), () => {}) : stream;
  }

  dispose(): void {
    closeSync(this.descriptor);
  }
}
