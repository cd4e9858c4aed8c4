import type { Range } from '../collections/ranges.js';
import { countBelow } from '../collections/sorted.js';

/** What is left of a text when its layout is set aside. Ranges of tokens are indexes; other ranges are offsets. */
export class Tokens {
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;

  constructor(
    readonly texts: readonly string[],
    starts: readonly number[],
    ends: readonly number[],
  ) {
    this.starts = new Uint32Array(starts);
    this.ends = new Uint32Array(ends);
  }

  get length(): number {
    return this.texts.length;
  }

  overlapping(offsets: Range): Range {
    const start = countBelow(this.ends, offsets.start + 1);
    return { start, end: Math.max(start, countBelow(this.starts, offsets.end)) };
  }

  within(offsets: Range): Range {
    const start = countBelow(this.starts, offsets.start);
    return { start, end: Math.max(start, countBelow(this.ends, offsets.end + 1)) };
  }

  offsetsOf({ start, end }: Range): Range {
    return { start: this.starts[start] ?? 0, end: this.ends[end - 1] ?? 0 };
  }

  offsetsAt(token: number): Range {
    return this.offsetsOf({ start: token, end: token + 1 });
  }

  /** Equal for ranges that say the same. */
  slice(start: number, end: number): string {
    return this.texts.slice(start, end).join('\0');
  }
}

function matchesIn(
  source: string,
  ranges: readonly Range[],
  pattern: RegExp,
  blanked = (text: string) => text,
): Tokens {
  const [texts, starts, ends]: [string[], number[], number[]] = [[], [], []];
  for (const { start, end } of ranges) {
    for (const { 0: text, index } of blanked(source.slice(start, end)).matchAll(pattern)) {
      texts.push(text);
      starts.push(start + index);
      ends.push(start + index + text.length);
    }
  }
  return new Tokens(texts, starts, ends);
}

/** The lines that are not blank, without their trailing white space. */
export function linesOf(source: string): Tokens {
  return matchesIn(source, [{ start: 0, end: source.length }], /(?<![^\n])[^\n]*\S/g);
}

const COMMENT_MARKS = /^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi;
const LEADING_STARS = /(?<=\n)[ \t]*\*+(?!\S)/g;

/** The words of comments and docstrings. */
export function wordsOf(source: string, comments: readonly Range[]): Tokens {
  const blank = (mark: string): string => ' '.repeat(mark.length);
  return matchesIn(source, comments, /\S+/g, (comment) => {
    const isBlock = comment.startsWith('/*');
    return (isBlock ? comment.replace(LEADING_STARS, blank) : comment).replace(COMMENT_MARKS, blank);
  });
}
