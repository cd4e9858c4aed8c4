// What replaced some characters, by a diff of the words of the lines that changed.

import { lengthOf, type Range } from '../../collections/ranges.js';
import { Tokens } from '../../syntax/tokens.js';
import { lazyPattern } from '../../text/unicode.js';
import type { DiffLines } from '../line-diff.js';
import { Alignment } from './alignment.js';

/** Scripts that are written without spaces count by the character. */
const WORD = lazyPattern(
  String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\d+(?:[.,]\d+)+|[\p{L}\p{M}\p{N}_]+|\S`,
  'gu',
);
/** Longer lines are not split into words, so nothing evidently replaces a part of them. */
const MAX_CHARACTERS = 2 ** 22;

interface Region {
  text: string;
  offsets: Range;
}

function wordsOf({ text, offsets }: Region): Tokens {
  const [texts, starts, ends]: [string[], number[], number[]] = [[], [], []];
  for (const { 0: word, index } of text.slice(offsets.start, offsets.end).matchAll(WORD())) {
    texts.push(word);
    starts.push(offsets.start + index);
    ends.push(offsets.start + index + word.length);
  }
  return new Tokens(texts, starts, ends);
}

/** Gives, for offsets in the old region, those of the words in their place; null when there are none. */
export async function diffWords(old: Region, now: Region, diff: DiffLines): Promise<(offsets: Range) => Range | null> {
  if (Math.max(lengthOf(old.offsets), lengthOf(now.offsets)) > MAX_CHARACTERS) return () => null;
  const [before, after] = [wordsOf(old), wordsOf(now)];
  const alignment = Alignment.ofLines(await diff(before.texts.join('\n'), after.texts.join('\n')));
  return (offsets) => {
    const cited = before.overlapping(offsets);
    const added = alignment.replacement(cited);
    if (lengthOf(cited) === 0 || lengthOf(added) <= 0) return null;
    // As many words are left to its neighbours as were replaced along with it.
    const removed = alignment.reversed().replacement(added);
    const own = {
      start: added.start + Math.max(0, cited.start - removed.start),
      end: added.end - Math.max(0, removed.end - cited.end),
    };
    return lengthOf(own) > 0 ? after.offsetsOf(own) : null;
  };
}
