import type { Location } from '../../core/finding.ts';

export type Locator = (start: number, end?: number) => Location;

/** Turns offsets in a file into a location. With no end, it runs to the end of its line. */
export function locatorOf(file: string, text: string): Locator {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  const positionOf = (offset: number): [line: number, column: number] => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return [low + 1, offset - (starts[low] ?? 0) + 1];
  };
  return (start, end) => {
    const [line, column] = positionOf(Math.max(start, 0));
    const [endLine, endColumn] = positionOf(end ?? (starts[line] ?? text.length + 1) - 1);
    return { file, line, column, endLine, endColumn };
  };
}
