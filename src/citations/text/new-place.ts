// The lines or characters that a citation should have, once its tokens are found in another layout.
import { contains, type Range } from '../../collections/ranges.js';
import type { Code, Definition } from '../../syntax/code.js';
import { wholeLines } from './code-file.js';
import { offsetsLike, type Selection, type Tokenised } from './token-search.js';

const CLOSING_LINES = /^(?:\n[ \t]*[),;]+(?=\n|$))*/;

/** Cited lines keep the comments that they began or ended with, and a closing parenthesis on a line of its own. */
export function offsetsOfCode(
  old: Selection<Code>,
  now: Tokenised<Code>,
  range: Range,
  whole: Definition | null,
): Range {
  const offsets = offsetsLike(old, now, range);
  if (old.unit !== 'lines' || !contains(old.offsets, old.tokens.offsetsOf(old.range))) return offsets;
  const { file, tokens } = now;
  const [was, lines] = [wholeLines(old.file, old.tokens.offsetsOf(old.range)), wholeLines(file, offsets)];
  const above = range.start === 0 ? 0 : wholeLines(file, tokens.offsetsAt(range.start - 1)).end;
  const below = range.end === tokens.length ? file.text.length : tokens.offsetsAt(range.end).start;
  const leading = old.tokens.commentsIn({ start: old.offsets.start, end: was.start }).length;
  const trailing = old.tokens.commentsIn({ start: was.end, end: old.offsets.end }).length;
  const [first] = leading > 0 ? tokens.commentsIn({ start: above, end: lines.start }).slice(-leading) : [];
  const last = tokens.commentsIn({ start: lines.end, end: below }).slice(0, trailing).at(-1);
  const [closing = ''] = CLOSING_LINES.exec(file.text.slice(lines.end, below)) ?? [];
  return {
    start: first?.start ?? offsets.start,
    end: Math.max(last?.end ?? 0, lines.end + closing.length, whole?.end === range.end ? whole.offsets.end : 0),
  };
}
