import { remember } from '../../collections/memo.js';
import { countBelow } from '../../collections/sorted.js';
import { lengthOf, type Range } from '../../syntax/tokens.js';
import type { Allowance } from '../budget.js';
import type { CitedFile, Span } from '../cited-file.js';
import { candidatesIn, characterSequence, copiesAmong, type Excerpt, MOST_INDEXED_UNITS } from './sequence.js';

/** Up to this length, to look through a file for each excerpt is cheaper than to index it. */
const SHORT_FILE = 32_768;

const squeeze = (text: string): string => text.replace(/\s+/g, '');

/** A file's text without its white space. */
class Squeezed {
  readonly sequence;
  /** For each character that is left, its offset in the file. */
  private readonly offsets: Uint32Array;

  constructor(private readonly file: CitedFile) {
    this.sequence = characterSequence(squeeze(file.text));
    this.offsets = new Uint32Array(this.sequence.length);
    let kept = 0;
    for (const word of file.text.matchAll(/\S+/g)) {
      for (let at = 0; at < word[0].length; at++) this.offsets[kept++] = word.index + at;
    }
  }

  ofOffsets(start: number, end: number): Excerpt {
    return { of: this.sequence, start: countBelow(this.offsets, start), end: countBelow(this.offsets, end) };
  }

  ofLines(lines: Range): Excerpt {
    return this.ofOffsets(this.file.offsetOfLine(lines.start), this.file.offsetOfLine(lines.end));
  }

  copies(excerpt: Excerpt, unit: Span['unit'], allowance: Allowance): Range[] {
    const candidates = candidatesIn(this.sequence, excerpt);
    if (!allowance.covers(candidates.count)) return [];
    const copies = [...copiesAmong(candidates, this.sequence, excerpt, allowance)];
    return unit === 'lines'
      ? copies.filter(({ start, end }) => this.partsLines(start) && this.partsLines(end))
      : copies;
  }

  private partsLines(position: number): boolean {
    const [previous, next] = [this.offsets[position - 1], this.offsets[position]];
    return previous === undefined || next === undefined || this.file.text.slice(previous, next).includes('\n');
  }
}

const squeezedFiles = new WeakMap<CitedFile, Squeezed>();
const squeezed = (file: CitedFile): Squeezed => remember(squeezedFiles, file, () => new Squeezed(file));
const textOf = (excerpt: Excerpt): string => excerpt.of.slice(excerpt.start, excerpt.end);
const countWithin = (copies: readonly Range[], place: Range): number =>
  copies.filter((copy) => copy.start >= place.start && copy.end <= place.end).length;

const squeezedTexts = new WeakMap<CitedFile, string>();

function isPlainlyGone(excerpt: string, file: CitedFile): boolean {
  if (file.text.length > SHORT_FILE) return false;
  return !remember(squeezedTexts, file, () => squeeze(file.text)).includes(squeeze(excerpt));
}

/**
 * Whether a stale span is still there once white space is set aside; false when that cannot be shown.
 * `replaced` is old lines that hold it, and `replacement` the lines that stand in their place.
 */
export function onlyWhiteSpaceChanged(
  old: { file: CitedFile; span: Span; replaced: Range },
  now: { file: CitedFile; replacement: Range },
  allowance: Allowance,
): boolean {
  if (Math.max(old.file.text.length, now.file.text.length) > MOST_INDEXED_UNITS) return false;
  if (isPlainlyGone(old.file.excerpt(old.span) ?? '', now.file)) return false;
  const [before, after] = [squeezed(old.file), squeezed(now.file)];
  const [replaced, replacement] = [before.ofLines(old.replaced), after.ofLines(now.replacement)];
  if (textOf(replaced) === textOf(replacement)) return true;

  const { unit, start, end } = old.span;
  const excerpt =
    unit === 'lines'
      ? before.ofLines({ start: start - 1, end })
      : before.ofOffsets(old.file.offsetOfCharacter(start), old.file.offsetOfCharacter(end));
  if (lengthOf(excerpt) === 0) return false;
  const copies = after.copies(excerpt, unit, allowance);
  if (copies.length === 0) return false;
  const twins = before.copies(excerpt, unit, allowance);
  if (allowance.spent) return false;
  if (twins.length === 1) return true;
  // With twins about, each one in the replaced lines must be accounted for, not only one of them.
  return countWithin(copies, replacement) >= countWithin(twins, replaced);
}
