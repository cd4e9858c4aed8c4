import { remember } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import type { Hunk } from '../../model/snapshot.js';
import type { SearchBudget } from '../budget.js';
import type { CitedFile, Span } from '../cited-file.js';
import type { DiffLines } from '../line-diff.js';
import { Alignment } from './alignment.js';
import { type AlignedVersions, relocate } from './relocate.js';
import { characterSequence, lineSequence } from './sequence.js';
import { diffWords } from './word-diff.js';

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
  | Lost;

export interface Lost {
  state: 'lost';
  /** Those that replaced it, or the line at the gap. */
  lines: Span;
  replacement: Replacement | null;
}

/** Two versions of a file and git's diff of them. It is shared by all of the file's excerpts. */
export class FileDiff {
  private readonly lines: Alignment;
  private readonly versionsByUnit = new Map<Span['unit'], AlignedVersions>();
  private readonly wordDiffs = new Map<string, ReturnType<typeof diffWords>>();

  constructor(
    private readonly before: CitedFile,
    private readonly after: CitedFile,
    hunks: readonly Hunk[],
    private readonly diff: DiffLines,
  ) {
    this.lines = Alignment.ofLines(hunks);
  }

  /** Null when the budget is spent. */
  async follow(span: Span, budget: SearchBudget): Promise<InFile | null> {
    const versions = this.versions(span.unit);
    const range = this.rangeOf(span);
    const start = versions.forward.map(range);
    // A span of characters may end on a final LF that is gone, which the diff does not show.
    if (start !== null && start + lengthOf(range) <= versions.after.length) {
      return { state: 'found', span: this.spanAt({ start, end: start + lengthOf(range) }, span.unit) };
    }

    const characters = this.before.text.length + this.after.text.length;
    const allowance = budget.allowance(versions, characters);
    const copy = relocate(range, versions, allowance);
    if (allowance.spent) return null;
    if (typeof copy !== 'number') return { state: 'found', span: this.spanAt(copy, span.unit) };
    if (copy > 0) return { state: 'ambiguous', copies: copy };

    const { start_line, end_line } = this.before.linesOf(span);
    const cited = { start: start_line - 1, end: end_line };
    const added = this.lines.replacement(cited);
    const lines = this.spanAt(added, 'lines');
    if (lengthOf(added) <= 0) return { state: 'lost', lines, replacement: null };
    const words = span.unit === 'characters' ? (await this.wordDiff(cited, added))(range) : null;
    const replacement = words
      ? { span: this.spanAt(words, 'characters'), isShared: false }
      : { span: lines, isShared: this.lines.isShared(cited) };
    return { state: 'lost', lines, replacement };
  }

  private wordDiff(cited: Range, added: Range): ReturnType<typeof diffWords> {
    const replaced = this.lines.reversed().replacement(added);
    const removed = { start: Math.min(replaced.start, cited.start), end: Math.max(replaced.end, cited.end) };
    const region = (file: CitedFile, { start, end }: Range) => {
      return { text: file.text, offsets: { start: file.offsetOfLine(start), end: file.offsetOfLine(end) } };
    };
    return remember(this.wordDiffs, `${removed.start} ${removed.end} ${added.start} ${added.end}`, () =>
      diffWords(region(this.before, removed), region(this.after, added), this.diff),
    );
  }

  private versions(unit: Span['unit']): AlignedVersions {
    return remember(this.versionsByUnit, unit, () => {
      const sequenceOf = (file: CitedFile) => (unit === 'lines' ? lineSequence(file) : characterSequence(file.text));
      const forward = unit === 'lines' ? this.lines : this.lines.inOffsets(this.before, this.after);
      return { before: sequenceOf(this.before), after: sequenceOf(this.after), forward };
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
