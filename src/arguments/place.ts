// Reads `PATH`, `PATH:LINE`, `PATH:START-END` and `PATH#SYMBOL`.
import { CannotRun } from '../model/errors.js';
import { quote, shellWord } from '../text/phrases.js';

export function splitPlace(typed: string): { name: string; range?: string } {
  const [, name = typed, range] = /^(.+?)(?::|#(?=L\d))([^/\\]*)$/.exec(typed) ?? [];
  return { name, range };
}

/** Not the `#` of a folder such as `c#/`, of GitHub's `#L3`, or of a path that has lines after it. */
const BEFORE_SYMBOL = /(?<=[^/\\])#(?!$|\/|L\d+(?:-L?\d+)?$|.*:\d+(?:-\d+)?$)/g;

/** Both may have a `#` in them: `a#b.rb#Cart#total` is split after the file, or else after the first extension. */
export function splitSymbol(typed: string, isFile?: (name: string) => boolean): { name: string; symbol?: string } {
  const names = Array.from(typed.matchAll(BEFORE_SYMBOL), ({ index }) => typed.slice(0, index));
  const name = names.find((one) => isFile?.(one)) ?? names.find((one) => /\.\w+$/.test(one)) ?? names[0];
  return name === undefined ? { name: typed } : { name, symbol: typed.slice(name.length + 1) };
}

/** `name` is the file, for the message. */
export function parseRange(range: string, name: string): { start: number; end: number } {
  const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
  if (Number(start) < 1 || Number(end) < Number(start)) {
    const guess = suggestedRange(range);
    const remedy = guess
      ? `Did you mean ${shellWord(`${name}:${guess}`)}?`
      : `They count from 1, first to last: ${name}:12 or ${name}:12-14.`;
    throw new CannotRun(`${quote(range)} is not a range of lines. ${remedy}`);
  }
  return { start: Number(start), end: Number(end) };
}

/** Corrects GitHub's `L12-L14` and a compiler's `12:5`. */
function suggestedRange(range: string): string | null {
  const [, start, end] = /^L?([1-9]\d*)(?:-L([1-9]\d*)|:\d*:?)?$/.exec(range) ?? [];
  return start === undefined ? null : `${start}${end === undefined ? '' : `-${end}`}`;
}
