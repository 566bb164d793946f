import { useSearchParams } from 'react-router-dom';
import { type FindingFilters, findingFiltersSchema, findingSortSchema } from '../../src/contract/index.ts';

export type FilterChanges = Partial<Record<keyof FindingFilters | 'sort' | 'days', string>>;

/**
 * The filters in the page's address, which has the API's names for them. What the API would refuse is left out.
 * `state=all` is the address's own, since with no state a page shows `defaultState`.
 */
export function useFilters(defaultState?: FindingFilters['state']) {
  const [search, setSearch] = useSearchParams();
  const valid = Object.entries(findingFiltersSchema.shape).flatMap(([name, schema]) => {
    const { data } = schema.safeParse(search.get(name) || undefined);
    return data === undefined ? [] : [[name, data]];
  });
  const { state: given, ...narrowing }: FindingFilters = Object.fromEntries(valid);
  const state = search.get('state') === 'all' ? undefined : (given ?? defaultState);
  const sort = findingSortSchema.safeParse(search.get('sort')).data ?? 'severity';

  function change(changes: FilterChanges, { replace = false } = {}): void {
    // Read afresh, since the search box sends its change after a pause.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setSearch(next, { replace, preventScrollReset: true });
  }

  return {
    /** Every filter but the state. */
    narrowing,
    isNarrowed: Object.keys(narrowing).length > 0,
    query: { ...narrowing, state, sort },
    search,
    change,
    clear: () => change(Object.fromEntries(Object.keys(narrowing).map((name) => [name, undefined]))),
  };
}

export type Filters = ReturnType<typeof useFilters>;
