const UNSTORABLE = /[\0\p{Surrogate}]/gu;

/**
 * A copy of JSON-like data without NUL and lone surrogates, which PostgreSQL refuses.
 * Each becomes U+FFFD, so lengths and columns still hold.
 */
export function storable<T>(value: T): T {
  if (typeof value === 'string') return value.replace(UNSTORABLE, '\uFFFD') as T;
  if (Array.isArray(value)) return value.map(storable) as T;
  if (value === null || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [storable(key), storable(item)])) as T;
}
