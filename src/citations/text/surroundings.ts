// What lies around cited code: its blocks, its statement and its function.

import { contains, type Range } from '../../collections/ranges.js';
import type { Loss } from '../../model/fate.js';
import type { Block, Code } from '../../syntax/code.js';
import { edgesOf, isSame } from './token-search.js';

/** A range of a file's tokens. */
export interface TokensInFile {
  code: Code;
  range: Range;
}

/** From the inside out. A function that starts in the range is not around it. */
function blocksOf({ code, range }: TokensInFile): Block[] {
  const blocks = code.blocksAround({ start: range.start, end: range.start + 1 });
  return blocks.filter((block) => !(block.isFunction && block.start >= range.start));
}

function withinFunction(blocks: Block[]): Block[] {
  const count = blocks.findIndex((block) => block.isFunction);
  return count === -1 ? blocks : blocks.slice(0, count);
}

/** The kinds of block around the tokens, within their function. */
export const nestingOf = (tokens: TokensInFile): string =>
  withinFunction(blocksOf(tokens))
    .map(({ type, part }) => `${type} ${part}`)
    .join();

/** In blocks of the same kinds as before, and in another part of one: the `else` of its `if`. */
export function isInOtherBranch(old: TokensInFile, now: TokensInFile): boolean {
  const kindsOf = (tokens: TokensInFile): string =>
    blocksOf(tokens)
      .flatMap(({ type }) => (type.startsWith('else') ? [] : type))
      .join();
  return kindsOf(old) === kindsOf(now) && nestingOf(old) !== nestingOf(now);
}

/** The innermost function that holds all of the range and more, with its decorators. */
function functionAround({ code, range }: TokensInFile): Range | null {
  const around = code.blocksAround(range).find((block) => block.isFunction && !contains(range, block));
  if (!around) return null;
  const definition = code.definitionAround(around);
  return definition?.end === around.end ? definition : around;
}

export function isBesideChange(old: TokensInFile, now: TokensInFile): boolean {
  const [before, after] = [functionAround(old), functionAround(now)];
  return before !== null && (after === null || !isSame(old.code, before, now.code, after));
}

function keywordOf(block: Block): string {
  if (block.isFunction) return 'function';
  const keyword = block.part === 'alternative' ? 'else' : block.type.replace(/^preproc_/, '#').split('_')[0];
  return /^(?:block|statement|compound)$/.test(keyword ?? '') ? 'block' : (keyword ?? 'block');
}

/** How the same code has come to run under other conditions; null when it has not. */
export function changeOfNesting(old: TokensInFile, now: TokensInFile): Loss | null {
  const [before, after] = [blocksOf(old), blocksOf(now)];
  const depthOf = (blocks: Block[]): number => blocks.filter((block) => block.isFunction).length;
  // A function may move as a whole, into or out of others.
  const isOtherDepth = depthOf(before) !== depthOf(after) && !isInSameFunction(old, now);
  const [was, is] = isOtherDepth ? [before, after] : [withinFunction(before), withinFunction(after)];
  const isAlike = (a?: Block, b?: Block): boolean =>
    a !== undefined && b !== undefined && ((a.isFunction && b.isFunction) || (a.type === b.type && a.part === b.part));
  let inner = 0;
  while (isAlike(was[inner], is[inner])) inner++;
  const [left, entered] = [was[inner], is[inner]];
  if (entered && is.length >= was.length) {
    return {
      kind: 'nesting',
      entered: keywordOf(entered),
      left: left && is.length === was.length ? keywordOf(left) : null,
    };
  }
  if (left) return { kind: 'nesting', entered: null, left: keywordOf(left) };
  return isExtended(old, now) ? { kind: 'extended' } : null;
}

function isInSameFunction(old: TokensInFile, now: TokensInFile): boolean {
  const [before, after] = [functionAround(old), functionAround(now)];
  if (before === null || after === null) return false;
  const ownName = (code: Code, range: Range) => code.definitionOf(range)?.names.at(-1);
  const name = ownName(old.code, before);
  return isSame(old.code, before, now.code, after) || (name !== undefined && name === ownName(now.code, after));
}

/** Whether the tokens are all that stands between two commas or brackets. */
const isListElement = ({ code, range }: TokensInFile): boolean =>
  /^[[(,]$/.test(code.texts[range.start - 1] ?? '') && /^[\]),]$/.test(code.texts[range.end] ?? '');

/** As when a new line of `.catch(ignore)` follows a cited call. */
function isExtended(old: TokensInFile, now: TokensInFile): boolean {
  return (
    (isListElement(old) && !isListElement(now) && edgesOf(old.code, old.range) !== edgesOf(now.code, now.range)) ||
    (old.code.isAt(old.range.start, 'startsSimple') && !now.code.isAt(now.range.start, 'startsStatement')) ||
    (old.code.isAt(old.range.end - 1, 'endsSimple') && !now.code.isAt(now.range.end - 1, 'endsStatement'))
  );
}
