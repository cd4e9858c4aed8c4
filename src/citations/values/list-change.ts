// The difference between two versions of a list.
import { groupBy } from '../../collections/groups.js';
import { once, remember } from '../../collections/memo.js';
import { countBelow, firstIndex } from '../../collections/sorted.js';
import type { Hunk } from '../../model/snapshot.js';
import type { DiffLines } from '../line-diff.js';

/** Indexes of elements that were removed, and of those that were added in their place. */
export interface ReplacedItems {
  removed: number[];
  added: number[];
}

/** Where an element is now, when its text is unchanged; else the replacement that it is part of. */
export type Traced = number | ReplacedItems;

const firstOf = (start: number, count: number): number => (count === 0 ? start : start - 1);

const range = (start: number, count: number): number[] =>
  Array.from({ length: count }, (_, offset) => firstOf(start, count) + offset);

export class ListChange {
  /** The old and new index of each text that occurs once in both versions. */
  private readonly unique = once(() => {
    const [was, is] = [this.before, this.after].map((texts) => groupBy(texts.keys(), (index) => texts[index]));
    const moves = new Map<number, number>();
    for (const [text, [from, twin]] of was ?? []) {
      const [to, other] = is?.get(text) ?? [];
      if (from !== undefined && to !== undefined && twin === undefined && other === undefined) moves.set(from, to);
    }
    return { moves, targets: new Set(moves.values()) };
  });
  private readonly replacements = new Map<Hunk, ReplacedItems>();

  /** Editing elements where they stand explains the change in no more steps than the diff's shifts do. */
  readonly isEditedInPlace: boolean;

  private constructor(
    private readonly before: readonly string[],
    private readonly after: readonly string[],
    private readonly hunks: readonly Hunk[],
  ) {
    const steps = hunks.reduce((sum, { oldCount, newCount }) => sum + Math.max(oldCount, newCount), 0);
    this.isEditedInPlace =
      before.length === after.length && before.filter((text, index) => text !== after[index]).length <= steps;
  }

  /** Each element is given as one line of text. */
  static async of(before: readonly string[], after: readonly string[], diff: DiffLines): Promise<ListChange> {
    return new ListChange(before, after, await diff(before.join('\n'), after.join('\n')));
  }

  trace(index: number): Traced {
    const { hunks } = this;
    const endOf = (hunk: Hunk): number => firstOf(hunk.oldStart, hunk.oldCount) + hunk.oldCount;
    const next = firstIndex(hunks.length, (at) => endOf(hunks[at] as Hunk) > index);
    const [previous, hunk] = [hunks[next - 1], hunks[next]];
    if (hunk && firstOf(hunk.oldStart, hunk.oldCount) <= index) {
      return this.unique().moves.get(index) ?? remember(this.replacements, hunk, () => this.withoutMoves(hunk));
    }
    return previous
      ? index - endOf(previous) + firstOf(previous.newStart, previous.newCount) + previous.newCount
      : index;
  }

  private withoutMoves({ oldStart, oldCount, newStart, newCount }: Hunk): ReplacedItems {
    const { moves, targets } = this.unique();
    return {
      removed: range(oldStart, oldCount).filter((index) => !moves.has(index)),
      added: range(newStart, newCount).filter((index) => !targets.has(index)),
    };
  }
}

/** When as many elements came as went, the one that stands where this one stood. */
export function replacementOf(index: number, { removed, added }: ReplacedItems): number | null {
  return removed.length === added.length ? (added[countBelow(removed, index)] ?? null) : null;
}
