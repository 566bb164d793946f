import MiniSearch from 'minisearch';

const IDENTIFIER = /[\p{L}\p{N}_$]{2,64}/gu;
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+/gu;

/** Each identifier counts whole and by its words, so that `findUserById` answers to `find_user_by_id` and to `user`. */
function termsOf(text: string): string[] {
  return (text.match(IDENTIFIER) ?? []).flatMap((identifier) => {
    const parts = identifier.match(PART) ?? [];
    return [identifier.replaceAll('_', ''), ...(parts.length > 1 ? parts : [])];
  });
}

/** Gives a BM25 search that answers with positions in `chunks`, the best first. */
export function keywordSearch(chunks: { file: string; text: string }[]): (query: string) => number[] {
  const index = new MiniSearch({
    fields: ['file', 'text'],
    tokenize: termsOf,
    processTerm: (term) => term.toLowerCase().replace(/(?<=\p{L}{3}[^s])s$/u, ''),
  });
  index.addAll(chunks.map(({ file, text }, id) => ({ id, file, text })));
  return (query) => index.search(query).map(({ id }) => id);
}
