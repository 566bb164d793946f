import { z } from 'zod';
import { RequestError } from './request-error.ts';

/** The sort key of the last item that the caller has seen, or undefined on the first page. */
export function readCursor<T>(cursor: string | undefined, keySchema: z.ZodType<T>): T | undefined {
  if (cursor === undefined) return undefined;
  try {
    return keySchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new RequestError(400, "cursor: must come from this list's Link header.");
  }
}

/** Takes up to `limit + 1` rows. The extra one only shows that another page follows. */
export function toPage<Row, Item>(
  rows: Row[],
  limit: number,
  keyOf: (row: Row) => unknown,
  toItem: (row: Row) => Item,
): { items: Item[]; nextCursor?: string } {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map(toItem),
    nextCursor: last === undefined ? undefined : Buffer.from(JSON.stringify(keyOf(last))).toString('base64url'),
  };
}

/** The key of a list that is sorted by creation time, then id. */
export const timeAndIdKey = z.tuple([z.iso.datetime().refine((time) => time >= '1970'), z.uuid()]);
