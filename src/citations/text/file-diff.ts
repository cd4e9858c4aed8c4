import { remember } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import type { Hunk } from '../../git/line-diff.js';
import type { SearchBudget } from '../budget.js';
import type { CitedFile, Span } from '../cited-file.js';
import { Alignment } from './alignment.js';
import { type AlignedVersions, relocate } from './relocate.js';
import { characterSequence, lineSequence } from './sequence.js';

/** What the diff puts in the place of an excerpt. */
export interface Replacement {
  span: Span;
  /** The diff replaced other lines along with the excerpt's, so only a part of the span may stand for it. */
  isShared: boolean;
}

/** Where an excerpt's exact text is in the new version of its file. */
export type InFile =
  | { state: 'found'; span: Span }
  /** It was unique, and several copies remain. */
  | { state: 'ambiguous'; copies: number }
  /** `lines` are those that replaced it, or the line at the gap. */
  | { state: 'lost'; lines: Span; replacement: Replacement | null };

const NEIGHBOURS = { lines: { reach: 10, needed: 3 }, characters: { reach: 200, needed: 12 } };

/** Two versions of a file and git's diff of them. It is shared by all of the file's excerpts. */
export class FileDiff {
  private readonly lines: Alignment;
  private readonly versionsByUnit = new Map<Span['unit'], AlignedVersions>();

  constructor(
    private readonly before: CitedFile,
    private readonly after: CitedFile,
    hunks: readonly Hunk[],
  ) {
    this.lines = Alignment.ofLines(hunks);
  }

  /** Null when the budget is spent. */
  follow(span: Span, budget: SearchBudget): InFile | null {
    const versions = this.versions(span.unit);
    const range = this.rangeOf(span);
    const start = versions.forward.map(range);
    // A span of characters may end on a final LF that is gone, which the diff does not show.
    if (start !== null && start + lengthOf(range) <= versions.after.length) {
      return { state: 'found', span: this.spanAt({ start, end: start + lengthOf(range) }, span.unit) };
    }

    const characters = this.before.text.length + this.after.text.length;
    const relocation = relocate(range, versions, budget.allowance(versions, characters));
    if (relocation.found === 'unknown') return null;
    if (relocation.found === 'several') return { state: 'ambiguous', copies: relocation.copies };
    if (relocation.found === 'one') return { state: 'found', span: this.spanAt(relocation.range, span.unit) };

    const { start_line, end_line } = this.before.linesOf(span);
    const added = this.lines.replacement({ start: start_line - 1, end: end_line });
    const removed = this.versions('lines').backward.replacement(added);
    const isShared = removed.start < start_line - 1 || removed.end > end_line;
    const inUnits = versions.forward.replacement(range);
    const inPlace = { start: inUnits.start, end: Math.min(inUnits.end, versions.after.length) };
    const replacement = lengthOf(inPlace) > 0 ? { span: this.spanAt(inPlace, span.unit), isShared } : null;
    return { state: 'lost', lines: this.spanAt(added, 'lines'), replacement };
  }

  private versions(unit: Span['unit']): AlignedVersions {
    return remember(this.versionsByUnit, unit, () => {
      const sequenceOf = (file: CitedFile) => (unit === 'lines' ? lineSequence(file) : characterSequence(file.text));
      const forward = unit === 'lines' ? this.lines : this.lines.inOffsets(this.before, this.after);
      return {
        before: sequenceOf(this.before),
        after: sequenceOf(this.after),
        forward,
        backward: forward.reversed(),
        neighbours: NEIGHBOURS[unit],
      };
    });
  }

  private rangeOf({ unit, start, end }: Span): Range {
    if (unit === 'lines') return { start: start - 1, end };
    return { start: this.before.offsetOfCharacter(start), end: this.before.offsetOfCharacter(end) };
  }

  private spanAt({ start, end }: Range, unit: Span['unit']): Span {
    if (unit === 'lines') return { unit, start: start + 1, end };
    return { unit, start: this.after.characterAtOffset(start), end: this.after.characterAtOffset(end) };
  }
}
