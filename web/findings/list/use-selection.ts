import { useCallback, useState } from 'react';
import type { Finding } from '../../../src/contract/index.ts';

/** Only findings on screen count as chosen, so that no action reaches one that a filter hides. */
export function useSelection(choosable: Finding[]) {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const chosen = choosable.filter(({ id }) => ids.has(id));
  const toggle = useCallback(
    (id: string) =>
      setIds((before) => {
        const after = new Set(before);
        if (!after.delete(id)) after.add(id);
        return after;
      }),
    [],
  );
  return {
    choosable,
    chosen,
    has: (id: string) => ids.has(id),
    toggle,
    toggleAll: () => setIds(new Set(chosen.length > 0 ? [] : choosable.map(({ id }) => id))),
    clear: () => setIds(new Set()),
  };
}

export type Selection = ReturnType<typeof useSelection>;
