import { Cache, hashOf } from '../../engine/cache.ts';

export interface Embedder {
  /** Names the model, since the vectors of two can't be compared. */
  id: string;
  embed(texts: string[]): Promise<number[][]>;
}

const BATCH = 32;
const LONGEST_TEXT = 4000;

function toUnit(vector: number[]): Float32Array {
  const length = Math.sqrt(vector.reduce((sum, part) => sum + part * part, 0)) || 1;
  return Float32Array.from(vector, (part) => part / length);
}

/** Unit vectors for texts that are masked already. */
export async function embedAll(embedder: Embedder, texts: string[]): Promise<Float32Array[]> {
  const vectors = await embedder.embed(texts.map((text) => text.slice(0, LONGEST_TEXT)));
  if (vectors.length !== texts.length)
    throw new Error(`The embedding model gave ${vectors.length} vectors for ${texts.length} texts.`);
  return vectors.map(toUnit);
}

/** A vector for each text. Only texts with none stored are sent, and what was paid for is kept even if a call fails. */
export async function vectorsFor(
  embedder: Embedder,
  texts: string[],
  folder: string | undefined,
  signal?: AbortSignal,
): Promise<Float32Array[]> {
  const cache = await Cache.open<Float32Array>(folder, 'vectors', 'vectors 1');
  const keyOf = (text: string) => hashOf(embedder.id, text);
  const vectors = new Map(texts.map((text) => [text, cache?.get(keyOf(text))]));
  const missing = [...vectors.keys()].filter((text) => !vectors.get(text));
  try {
    for (let first = 0; first < missing.length; first += BATCH) {
      signal?.throwIfAborted();
      const batch = missing.slice(first, first + BATCH);
      for (const [index, vector] of (await embedAll(embedder, batch)).entries()) {
        vectors.set(batch[index] as string, vector);
        cache?.set(keyOf(batch[index] as string), vector);
      }
    }
  } finally {
    await cache?.save();
  }
  return texts.map((text) => vectors.get(text) as Float32Array);
}

/** Positions in `vectors`, the nearest first. */
export function nearest(vectors: Float32Array[], query: Float32Array): number[] {
  const scores = vectors.map((vector) => vector.reduce((sum, part, index) => sum + part * (query[index] ?? 0), 0));
  return [...scores.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));
}
