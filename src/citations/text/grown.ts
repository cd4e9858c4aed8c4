// A quote of "accuracy of 0.9" does not hold in "accuracy of 0.99", nor one of "significant" in "non-significant".
import { lazyPattern } from '../../text/unicode.js';
import type { CitedFile, Span } from '../cited-file.js';

/** Scripts that are written without spaces have no edges of words to go by. */
const WORD = String.raw`[[\p{L}\p{M}\p{N}_]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;
const PART = String.raw`(?:${WORD}|(?<=\d)[.,](?=\d)|(?<=${WORD})[\-'’](?=${WORD}))`;
const GOES_ON = lazyPattern(`(?<=${WORD})${PART}+`, 'vy');
const LEADS_IN = lazyPattern(String.raw`(?=${WORD})(?<=((?:(?<!${WORD}|[.\-])[\-−]?\.?(?=\d))?${PART}*))`, 'vy');

/** How many code units of a word or number lie before and after the span. */
function overhang({ text }: CitedFile, start: number, end: number): [before: number, after: number] {
  const around = (offset: number, pattern: RegExp, group: number): number => {
    const from = Math.max(0, offset - 100);
    pattern.lastIndex = offset - from;
    return pattern.exec(text.slice(from, offset + 100))?.[group]?.length ?? 0;
  };
  return [around(start, LEADS_IN(), 1), around(end, GOES_ON(), 0)];
}

interface Quote {
  file: CitedFile;
  span: Span;
}

/** The quote with all of each word or number that it ended with and that has grown; null when none has. */
export function grownQuote(old: Quote, now: Quote): Span | null {
  const offsetsOf = ({ file, span }: Quote) =>
    [file.offsetOfCharacter(span.start), file.offsetOfCharacter(span.end)] as const;
  const [start, end] = offsetsOf(now);
  const was = overhang(old.file, ...offsetsOf(old));
  const [before = 0, after = 0] = overhang(now.file, start, end).map((length, side) => (was[side] ? 0 : length));
  if (before + after === 0) return null;
  return {
    unit: 'characters',
    start: now.file.characterAtOffset(start - before),
    end: now.file.characterAtOffset(end + after),
  };
}
