import { remember } from '../../collections/memo.js';
import type { Hunk } from '../../git/line-diff.js';
import { lengthOf, type Range } from '../../syntax/tokens.js';
import type { SearchBudget } from '../budget.js';
import type { CitedFile, Span } from '../cited-file.js';
import { Alignment } from './alignment.js';
import { relocate, type Versions } from './relocate.js';
import { characterSequence, lineSequence } from './sequence.js';
import { onlyWhiteSpaceChanged } from './white-space.js';

export type Fate =
  | { state: 'shifted' | 'block-moved'; span: Span }
  | { state: 'ambiguous'; copies: number }
  | { state: 'stale'; replacedBy: Span; whiteSpaceOnly: boolean; isShared: boolean; successor?: Span }
  | { state: 'not-searched' };

const NEIGHBOURS = { lines: { reach: 10, needed: 3 }, characters: { reach: 200, needed: 12 } };

const cover = (a: Range, b: Range): Range => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });

/** Two versions of a file and git's diff of them. It is shared by all of the file's excerpts. */
export class FileChange {
  private readonly lines: Alignment;
  private readonly versionsByUnit = new Map<Span['unit'], Versions>();

  constructor(
    private readonly before: CitedFile,
    private readonly after: CitedFile,
    hunks: readonly Hunk[],
  ) {
    this.lines = Alignment.ofLines(hunks);
  }

  /** What became of a span of the old version. */
  fateOf(span: Span, budget: SearchBudget): Fate {
    const versions = this.versions(span.unit);
    const range = this.rangeOf(span);
    const start = versions.forward.map(range);
    // A span of characters may end on a final LF that is gone, which the diff does not show.
    if (start !== null && start + lengthOf(range) <= versions.after.length) {
      return { state: 'shifted', span: this.spanAt({ start, end: start + lengthOf(range) }, span.unit) };
    }

    const { start_line, end_line } = this.before.linesOf(span);
    const replaced = { start: start_line - 1, end: end_line };
    const replacement = this.lines.replacement(replaced);
    const characters = this.before.text.length + this.after.text.length;
    const relocation = relocate(range, versions, budget.allowance(versions, characters));
    if (relocation.found === 'unknown') return { state: 'not-searched' };
    if (relocation.found === 'several') return { state: 'ambiguous', copies: relocation.copies };
    if (relocation.found === 'one') {
      const moved = this.spanAt(relocation.range, span.unit);
      const lines = this.after.linesOf(moved);
      const stayed = lines.start_line > replacement.start && lines.end_line <= replacement.end;
      return { state: stayed ? 'shifted' : 'block-moved', span: moved };
    }
    const former = this.versions('lines').backward.replacement(replacement);
    const whiteSpaceOnly = onlyWhiteSpaceChanged(
      { file: this.before, span, replaced: lengthOf(replacement) === 0 ? replaced : cover(replaced, former) },
      { file: this.after, replacement },
      budget.allowance(this, characters),
    );
    const exact = versions.forward.replacement(range);
    const inPlace = { start: exact.start, end: Math.min(exact.end, versions.after.length) };
    return {
      state: 'stale',
      replacedBy: this.spanAt(replacement, 'lines'),
      whiteSpaceOnly,
      isShared: former.start < replaced.start || former.end > replaced.end,
      ...(lengthOf(inPlace) > 0 && { successor: this.spanAt(inPlace, span.unit) }),
    };
  }

  private versions(unit: Span['unit']): Versions {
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
