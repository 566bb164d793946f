import { useEffect, useRef } from 'react';

const rows = () => [...document.querySelectorAll<HTMLElement>('[data-finding]')];
const focusedIndex = () => rows().findIndex((row) => row.contains(document.activeElement));

function focusRow(index: number): void {
  const all = rows();
  all[Math.max(0, Math.min(index, all.length - 1))]?.querySelector('a')?.focus();
}

/** The keyboard's place in the list is the focused row. If an action takes that row away, the next one gets the focus. */
export function useCursor(isCovered: boolean) {
  const place = useRef(-1);
  useEffect(() => {
    if (isCovered || place.current < 0 || document.activeElement !== document.body) return;
    focusRow(place.current);
    place.current = -1;
  });
  return {
    findingId: () => rows()[focusedIndex()]?.dataset.finding,
    move: (step: 1 | -1) => focusRow(focusedIndex() + step),
    open: () => rows()[focusedIndex()]?.querySelector('a')?.click(),
    /** Call it before an action. */
    keepPlace: () => {
      place.current = focusedIndex();
    },
  };
}
