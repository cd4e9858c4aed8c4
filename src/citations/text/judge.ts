// What became of an excerpt in one file, once layout is set aside.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Loss } from '../../model/fate.js';
import type { Code, Definition } from '../../syntax/code.js';
import type { Allowance } from '../budget.js';
import type { Span } from '../cited-file.js';
import { type CodeExcerpt, type CodeFile, lineTokensOf, offsetsOf, type ParsedFile, spanOver } from './code-file.js';
import { isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { offsetsLike, offsetsOfCode } from './new-place.js';
import { changeOfNesting, isBesideChange, ownerOf } from './surroundings.js';
import {
  addsNothing,
  allOf,
  copiesOf,
  findTokens,
  isSame,
  type Selection,
  select,
  shifted,
  type Tokenised,
} from './token-search.js';

export type Judgement =
  | { state: 'found'; span: Span; besideChange?: true }
  /** It is at `span`, and no longer says or does the same. */
  | { state: 'changed'; span: Span; loss: Loss; isSuccessor: boolean }
  | { state: 'lost' };

export interface Clues {
  /** Where the search for its exact text found it. */
  exact: Span | null;
  /** What the definition around it has become. */
  counterpart: Definition | null;
  allowance: Allowance;
}

const LOST: Judgement = { state: 'lost' };
const OPTIONAL_PUNCTUATION = /^[,;()|]$/;

/** Only trailing white space and blank lines are layout. */
export function judgeLines(old: CodeExcerpt, { file }: CodeFile, { exact, allowance }: Clues): Judgement {
  const span = exact ?? findSpan(select(old, lineTokensOf(old.file)), { file, tokens: lineTokensOf(file) }, allowance);
  return span ? { state: 'found', span } : LOST;
}

function findSpan(old: Selection, now: Tokenised, allowance: Allowance): Span | null {
  const range = lengthOf(old.range) > 0 ? findTokens(old, now, allowance) : null;
  return range && spanOver(now.file, offsetsLike(old, now, range), old.unit);
}

/** An excerpt with no code in it is about its words. */
function judgeComment(old: CodeExcerpt<ParsedFile>, now: ParsedFile, clues: Clues): Judgement {
  const words = select(old, old.code.words());
  if (lengthOf(words.range) === 0) return judgeLines(old, now, clues);
  const span = clues.exact ?? findSpan(words, { file: now.file, tokens: now.code.words() }, clues.allowance);
  if (span === null) return LOST;
  const { range } = select({ ...now, span }, now.code);
  if (clues.exact && lengthOf(range) > 0) {
    return { state: 'changed', span, loss: { kind: 'uncommented' }, isSuccessor: true };
  }
  const between = (code: Code, { start, end }: Range) => ({ code, range: { start: start - 1, end: end + 1 } });
  const besideChange = isBesideChange(between(old.code, select(old, old.code).range), between(now.code, range));
  return { state: 'found', span, ...(besideChange && { besideChange }) };
}

export function judgeCode(excerpt: CodeExcerpt<ParsedFile>, version: ParsedFile, clues: Clues): Judgement {
  const old = select(excerpt, excerpt.code);
  if (lengthOf(old.range) === 0) return judgeComment(excerpt, version, clues);
  const { exact, counterpart, allowance } = clues;
  const now = { file: version.file, tokens: version.code };
  const atExact = exact && select({ ...version, span: exact }, now.tokens);
  const exactRange = atExact && hasSameCode(old, atExact) ? atExact.range : null;

  // Lines that are exactly one definition stand for all of it, even for what is added at its ends.
  const whole = old.unit === 'lines' ? old.tokens.definitionOf(old.range) : null;
  const range =
    whole && counterpart
      ? shifted(old.range, whole, counterpart)
      : locate(old, now, exactRange, counterpart, allowance);
  if (range === null) {
    const isHidden = exact && !exactRange && now.tokens.isCommentOrString(offsetsOf(now.file, exact));
    return isHidden
      ? { state: 'changed', span: exact, loss: { kind: 'in-comment-or-string' }, isSuccessor: false }
      : LOST;
  }
  const wholeNow = whole && (counterpart ?? definitionFrom(now.tokens, range));
  if (whole && wholeNow && !isSame(old.tokens, whole, now.tokens, wholeNow)) {
    const loss = editOf(old.tokens, whole, now.tokens, wholeNow);
    return { state: 'changed', span: spanOver(now.file, wholeNow.offsets, 'lines'), loss, isSuccessor: true };
  }

  const isExact = exact !== null && exactRange?.start === range.start;
  if (!isExact && !addsNothing(old, now, range)) return LOST;
  const span = isExact ? exact : spanOver(now.file, offsetsOfCode(old, now, range, wholeNow), old.unit);
  const before = { code: old.tokens, range: wholeNow ? (whole as Definition) : old.range };
  const after = { code: now.tokens, range: wholeNow ?? range };
  const loss = changeOfNesting(before, after);
  if (loss !== null) return { state: 'changed', span, loss, isSuccessor: true };
  return { state: 'found', span, ...(isBesideChange(before, after) && { besideChange: true }) };
}

/** The definition that starts with these tokens, and may go on after them. */
function definitionFrom(code: Code, range: Range): Definition | null {
  const around = code.definitionAround(range);
  return around && around.undecoratedStart >= range.start ? around : null;
}

function editOf(old: Code, before: Definition, now: Code, after: Definition): Loss {
  if (!isRenamed(before, after)) return { kind: 'edited' };
  return { kind: 'renamed', to: nameOf(after), isEdited: !isOnlyRenamed(old, before, now, after) };
}

/** Equal text is other code once it is inside a comment, a string or a longer name. */
function hasSameCode(old: Selection<Code>, now: Selection<Code>): boolean {
  const tokensIn = ({ tokens, offsets }: Selection): string => {
    const { start, end } = tokens.within(offsets);
    return tokens.texts
      .slice(start, end)
      .filter((text) => !OPTIONAL_PUNCTUATION.test(text))
      .join('\0');
  };
  const isComment = lengthOf(now.range) === 0 && now.tokens.isCommentOrString(now.offsets);
  return !isComment && tokensIn(old) === tokensIn(now);
}

/** The excerpt's own tokens in the new version, and never those of a twin. */
function locate(
  old: Selection<Code>,
  now: Tokenised<Code>,
  exact: Range | null,
  counterpart: Definition | null,
  allowance: Allowance,
): Range | null {
  const home = old.tokens.definitionAround(old.range);
  const scope =
    home && counterpart ? { old: home, now: counterpart } : { old: allOf(old.tokens), now: allOf(now.tokens) };
  // Where only the layout changed, the diff may pair a short line with the wrong one of its kind.
  if (isSame(old.tokens, scope.old, now.tokens, scope.now)) return shifted(old.range, scope.old, scope.now);

  const owner = ownerOf({ code: old.tokens, range: old.range });
  const ifOwn = (range: Range | null): Range | null => {
    const ownerNow = range && ownerOf({ code: now.tokens, range });
    if (range === null || ownerNow === owner) return range;
    const twins = copiesOf(old, old.tokens, allowance).filter((twin) => twin.start !== old.range.start);
    if (twins.length === 0) return allowance.spent ? null : range;
    const hasLeftHome = home !== null && !(counterpart && contains(counterpart, range));
    return hasLeftHome || twins.some((twin) => ownerOf({ code: old.tokens, range: twin }) === ownerNow) ? null : range;
  };
  const isExactInScope = exact !== null && contains(scope.now, exact);
  return (
    ifOwn(isExactInScope ? exact : null) ??
    ifOwn(findTokens(old, now, allowance, scope)) ??
    (counterpart && (ifOwn(isExactInScope ? null : exact) ?? ifOwn(findTokens(old, now, allowance))))
  );
}
