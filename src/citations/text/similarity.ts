// How alike two pieces of code or text are, by their names and literals.

import type { Range } from '../../collections/ranges.js';
import type { Code } from '../../syntax/code.js';
import { lazyPattern } from '../../text/unicode.js';

/** Words that most code has, so that sharing them shows nothing. */
const COMMON = new Set(
  `and as async await break case catch class const continue def do done elif else elsif end esac except export fi finally
  fn for from func function if import in is let mut new not of or private protected pub public raise return self static
  then this throw try unless var void while with yield`.split(/\s+/),
);

const WORD = lazyPattern(String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}_]+`, 'gu');

const isNameOrLiteral = (token: string): boolean => /[\p{L}\p{N}_"']/u.test(token) && !COMMON.has(token);

export const namesIn = (code: Code, { start, end }: Range): string[] =>
  code.texts.slice(start, end).filter(isNameOrLiteral);

/** For text that is not parsed. Scripts that are written without spaces count by the character. */
export const wordsIn = (text: string): string[] => text.match(WORD()) ?? [];

export function countsOf(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

export function countShared(a: readonly string[], b: readonly string[]): number {
  const left = countsOf(a);
  return b.filter((name) => {
    const count = left.get(name) ?? 0;
    left.set(name, count - 1);
    return count > 0;
  }).length;
}

/** From 0 to 1: the share of the longer list that both have. */
export const similarity = (a: readonly string[], b: readonly string[]): number =>
  countShared(a, b) / Math.max(a.length, b.length, 1);

export const isMostlySame = (a: readonly string[], b: readonly string[]): boolean => similarity(a, b) > 0.5;
