import { messageOf } from '../../core/errors.ts';
import type { Mask } from '../../engine/index.ts';
import type { Span } from './chunks.ts';
import { type Embedder, embedAll, nearest, vectorsFor } from './embeddings.ts';
import { chunkedFiles, type IndexedCode } from './files.ts';
import { keywordSearch } from './keywords.ts';
import { indexFolder, markUsed } from './store.ts';

export type { Embedder };

export interface Chunk extends Span {
  file: string;
  /** With secrets masked. */
  text: string;
}

export interface IndexInput extends IndexedCode {
  mask: Mask;
  embedder?: Embedder;
}

export interface ChunkIndex {
  count: number;
  /** Why the chunks couldn't be embedded. Search then goes by keywords alone. */
  embeddingFailure?: string;
  search(query: string, limit?: number): Promise<Chunk[]>;
}

const DEFAULT_LIMIT = 8;
const FUSED_RANKS = 100;
const RANK_OFFSET = 60;

async function readChunks(input: IndexInput): Promise<Chunk[]> {
  const chunks: Chunk[] = [];
  for await (const { path, text, spans } of chunkedFiles(input)) {
    const lines = input.mask(text, path).split('\n');
    for (const span of spans)
      chunks.push({ file: path, ...span, text: lines.slice(span.line - 1, span.endLine).join('\n') });
  }
  return chunks;
}

/** Reciprocal rank fusion, which needs no common scale for the two scores. */
function fuse(...rankings: number[][]): number[] {
  const scores = new Map<number, number>();
  for (const ranking of rankings)
    for (const [rank, id] of ranking.slice(0, FUSED_RANKS).entries())
      scores.set(id, (scores.get(id) ?? 0) + 1 / (RANK_OFFSET + rank));
  return [...scores].sort(([, a], [, b]) => b - a).map(([id]) => id);
}

/** Brings a project's index up to date with a snapshot. */
export async function buildIndex(input: IndexInput): Promise<ChunkIndex> {
  const { cacheDir, mask, embedder, signal } = input;
  const folder = cacheDir && indexFolder(cacheDir);
  const chunks = await readChunks(input);
  let vectors: Float32Array[] | undefined;
  let embeddingFailure: string | undefined;
  try {
    const texts = embedder ? chunks.map(({ file, text }) => `${file}\n${text}`) : [];
    vectors = embedder && (await vectorsFor(embedder, texts, folder, signal));
  } catch (error) {
    signal?.throwIfAborted();
    embeddingFailure = messageOf(error);
  }
  if (cacheDir) await markUsed(cacheDir);

  async function byMeaning(query: string): Promise<number[]> {
    if (!embedder || !vectors) return [];
    // The keywords still answer if the model doesn't.
    const [vector] = await embedAll(embedder, [mask(query)]).catch(() => []);
    return vector ? nearest(vectors, vector) : [];
  }

  let byKeywords: ReturnType<typeof keywordSearch> | undefined;
  return {
    count: chunks.length,
    embeddingFailure,
    async search(query, limit = DEFAULT_LIMIT) {
      byKeywords ??= keywordSearch(chunks);
      return fuse(byKeywords(query), await byMeaning(query))
        .slice(0, limit)
        .map((id) => chunks[id] as Chunk);
    },
  };
}
