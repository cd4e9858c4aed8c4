import { once } from '../../collections/memo.js';
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { Hunk } from '../../model/snapshot.js';
import type { CitedFile } from '../cited-file.js';

interface Edit {
  removed: Range;
  added: Range;
}

/** Where the parts of one text that no edit touched are in another. */
export class Alignment {
  /** How many units the edits added. */
  private readonly addedLength: number;
  readonly reversed = once(
    (): Alignment => new Alignment(this.edits.map(({ removed, added }) => ({ removed: added, added: removed }))),
  );

  constructor(private readonly edits: readonly Edit[]) {
    this.addedLength = edits.reduce((sum, edit) => sum + lengthOf(edit.added), 0);
  }

  static ofLines(hunks: readonly Hunk[]): Alignment {
    // Git numbers an empty side by the line before it.
    const side = (line: number, count: number): Range =>
      count === 0 ? { start: line, end: line } : { start: line - 1, end: line - 1 + count };
    return new Alignment(
      hunks.map((hunk) => ({ removed: side(hunk.oldStart, hunk.oldCount), added: side(hunk.newStart, hunk.newCount) })),
    );
  }

  /** This alignment of lines as one of offsets, where the equal start and end of replaced lines are untouched. */
  inOffsets(before: CitedFile, after: CitedFile): Alignment {
    const offsets = (file: CitedFile, lines: Range): Range => ({
      start: file.offsetOfLine(lines.start),
      end: file.offsetOfLine(lines.end),
    });
    return new Alignment(
      this.edits.map((edit) =>
        narrowed(
          { removed: offsets(before, edit.removed), added: offsets(after, edit.added) },
          before.text,
          after.text,
        ),
      ),
    );
  }

  /** Where the range now starts; null when an edit touches it or adds something inside it. */
  map(range: Range): number | null {
    const index = this.firstEditAfter(range.start);
    const edit = this.edits[index];
    return edit !== undefined && edit.removed.start < range.end ? null : range.start + this.shiftBefore(index);
  }

  /** What stands in the range's place. It is empty, and at the gap, when all of the range was deleted. */
  replacement(range: Range): Range {
    return { start: this.successors(range.start).start, end: this.successors(range.end - 1).end };
  }

  /** Whether other units were replaced along with these. */
  isShared(range: Range): boolean {
    return !contains(range, this.reversed().replacement(this.replacement(range)));
  }

  /** At least as many as `startsTouchingEdits` gives. */
  countTouchingEdits(length: number): number {
    return this.addedLength + this.edits.length * (length - 1);
  }

  /** Where a range of this length can start in the new text, and not be an untouched range of the old. */
  *startsTouchingEdits(length: number): Generator<number> {
    let start = 0;
    for (const { added } of this.edits) {
      for (start = Math.max(start, added.start - length + 1); start < added.end; start++) yield start;
    }
  }

  private successors(position: number): Range {
    const index = this.firstEditAfter(position);
    const edit = this.edits[index];
    const removed = edit !== undefined && edit.removed.start <= position;
    if (removed && lengthOf(edit.removed) !== lengthOf(edit.added)) return edit.added;
    const start = position + this.shiftBefore(index);
    return { start, end: start + 1 };
  }

  private firstEditAfter(position: number): number {
    return firstIndex(this.edits.length, (index) => (this.edits[index]?.removed.end ?? 0) > position);
  }

  private shiftBefore(index: number): number {
    const previous = index > 0 ? this.edits[index - 1] : undefined;
    return previous === undefined ? 0 : previous.added.end - previous.removed.end;
  }
}

function narrowed({ removed, added }: Edit, before: string, after: string): Edit {
  const most = Math.min(lengthOf(removed), lengthOf(added));
  // Past the end stands the final LF that a text may lack.
  const same = (old: number, now: number): boolean => (before[old] ?? '\n') === (after[now] ?? '\n');
  let head = 0;
  while (head < most && same(removed.start + head, added.start + head)) head++;
  let tail = 0;
  while (head + tail < most && same(removed.end - 1 - tail, added.end - 1 - tail)) tail++;
  return {
    removed: { start: removed.start + head, end: removed.end - tail },
    added: { start: added.start + head, end: added.end - tail },
  };
}
