import { NONE } from '../ir/ir.ts';
import { memo } from '../util.ts';
import type { Content } from './facts.ts';

/** Gives each combination of a value, a content and an instruction one number, since sets of numbers are fast. */
export class ContentKeys {
  private readonly changes = new Map<number, number>();
  private count = 0;

  constructor(private readonly valueCount: number) {}

  of(value: number, { path, taint }: Content, since: number): number {
    let id = path.contentIds.get(taint);
    if (id === undefined) {
      id = this.count++;
      path.contentIds.set(taint, id);
    }
    if (since !== NONE) id = memo(this.changes, id * this.valueCount + since, () => this.count++);
    return id * this.valueCount + value;
  }
}
