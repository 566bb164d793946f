import { crc32, deflateRawSync } from 'node:zlib';

/** Each optional field overrides what a well-formed archive would hold. */
export interface ZipEntry {
  name: string | Buffer;
  content?: string | Buffer;
  flags?: number;
  method?: number;
  mode?: number;
  declaredSize?: number;
  checksum?: number;
}

/** Little-endian fields, each as `[bytes, value]`. */
function fields(...values: [number, number][]): Buffer {
  return Buffer.concat(
    values.map(([width, value]) => {
      const field = Buffer.alloc(8);
      field.writeBigUInt64LE(BigInt(value));
      return field.subarray(0, width);
    }),
  );
}

function endRecords(count: number, indexSize: number, indexOffset: number): Buffer[] {
  const short = Math.min(count, 0xffff);
  const end = fields([4, 0x06054b50], [4, 0], [2, short], [2, short], [4, indexSize], [4, indexOffset], [2, 0]);
  if (count < 0xffff) return [end];
  return [
    fields(
      [4, 0x06064b50],
      [8, 44],
      [2, 45],
      [2, 45],
      [8, 0],
      [8, count],
      [8, count],
      [8, indexSize],
      [8, indexOffset],
    ),
    fields([4, 0x07064b50], [4, 0], [8, indexOffset + indexSize], [4, 1]),
    end,
  ];
}

/** Writes a zip. `declaredCount` overrides how many entries it claims to hold. */
export function writeZip(entries: ZipEntry[], declaredCount = entries.length): Buffer {
  const body: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const { flags = typeof entry.name === 'string' ? 0x800 : 0, method = 8, mode = 0o100644 } = entry;
    const name = Buffer.from(entry.name);
    const content = Buffer.from(entry.content ?? '');
    const data = method === 8 ? deflateRawSync(content) : content;
    const shared = Buffer.concat([
      fields([2, 20], [2, flags], [2, method], [2, 0], [2, 33], [4, entry.checksum ?? crc32(content)]),
      fields([4, data.length], [4, entry.declaredSize ?? content.length], [2, name.length], [2, 0]),
    ]);
    const local = Buffer.concat([fields([4, 0x04034b50]), shared, name, data]);
    index.push(fields([4, 0x02014b50], [2, 0x314]), shared, fields([6, 0], [4, mode * 0x10000], [4, offset]), name);
    body.push(local);
    offset += local.length;
  }
  const directory = Buffer.concat(index);
  return Buffer.concat([...body, directory, ...endRecords(declaredCount, directory.length, offset)]);
}

export function entriesOf(files: Record<string, string | Buffer>, prefix = ''): ZipEntry[] {
  return Object.entries(files).map(([path, content]) => ({ name: `${prefix}${path}`, content }));
}
