// What became of parsed code in one file, once layout is set aside.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Loss } from '../../model/fate.js';
import type { Code, Definition } from '../../syntax/code.js';
import type { Span } from '../cited-file.js';
import { judgeLines } from './by-lines.js';
import { type CodeExcerpt, offsetsOf, type ParsedFile, spanOver } from './code-file.js';
import { counterpartOf, isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { type Clues, type Judgement, LOST } from './judgement.js';
import { offsetsOfCode } from './new-place.js';
import { type Displaced, displacementOf } from './same-place.js';
import { changeOfNesting, isBesideChange, isInOtherBranch } from './surroundings.js';
import {
  addsNothing,
  allOf,
  findSpan,
  findTokens,
  hasSameEdges,
  isSame,
  type Selection,
  select,
  shifted,
  type Tokenised,
} from './token-search.js';

const OPTIONAL_PUNCTUATION = /^[,;()|]$/;

/** An excerpt with no code in it is about its words. */
function judgeComment(old: CodeExcerpt<ParsedFile>, now: ParsedFile, clues: Clues): Judgement {
  const words = select(old, old.code.words());
  if (lengthOf(words.range) === 0) return judgeLines(old, now, clues);
  const between = (code: Code, { start, end }: Range) => ({ code, range: { start: start - 1, end: end + 1 } });
  const before = between(old.code, select(old, old.code).range);
  const home = old.code.definitionAround(before.range);
  const homeNow = home && counterpartOf(home, old.code, now.code);
  // A comment that was inside a definition must still be inside it, or at its edge.
  const ifOwn = (span: Span | null): Span | null => {
    const at = span && select({ ...now, span }, now.code).range.start;
    return at !== null && homeNow && (at < homeNow.start || at > homeNow.end) ? null : span;
  };
  const find = (scope?: Record<'old' | 'now', Range>): Span | null =>
    findSpan(words, { file: now.file, tokens: now.code.words() }, clues.allowance, scope);
  const span =
    ifOwn(clues.exact ?? find()) ??
    (homeNow && find({ old: words.tokens.within(home.offsets), now: now.code.words().within(homeNow.offsets) }));
  if (span === null) return lostFrom(old, now, home && homeNow ? { old: home, now: homeNow } : undefined);
  const { range } = select({ ...now, span }, now.code);
  if (span === clues.exact && lengthOf(range) > 0) {
    return { state: 'changed', span, loss: { kind: 'uncommented' }, isSuccessor: true };
  }
  const besideChange = isBesideChange(before, between(now.code, range));
  return { state: 'found', span, ...(besideChange && { besideChange }) };
}

export function judgeCode(excerpt: CodeExcerpt<ParsedFile>, version: ParsedFile, clues: Clues): Judgement {
  const old = select(excerpt, excerpt.code);
  if (lengthOf(old.range) === 0) return judgeComment(excerpt, version, clues);
  const { exact, scope } = clues;
  const now = { file: version.file, tokens: version.code };
  const atExact = exact && select({ ...version, span: exact }, now.tokens);
  const exactRange = atExact && hasSameCode(old, atExact) ? atExact.range : null;

  // Lines that are exactly one definition stand for all of it, even for what is added at its ends.
  const isUncut = contains(old.offsets, old.tokens.offsetsOf(old.range));
  const whole = isUncut ? old.tokens.definitionOf(old.range) : null;
  const counterpart = whole && scope?.old === whole ? scope.now : null;
  const range = whole && counterpart ? shifted(old.range, whole, counterpart) : locate(old, now, exactRange, clues);
  if (!('start' in range)) {
    const isHidden = exact && !exactRange && now.tokens.isCommentOrString(offsetsOf(now.file, exact));
    return isHidden
      ? { state: 'changed', span: exact, loss: { kind: 'in-comment-or-string' }, isSuccessor: false }
      : lostFrom(excerpt, version, range.stood);
  }
  const wholeNow = whole && (counterpart ?? definitionFrom(now.tokens, range));
  if (whole && wholeNow && !isSame(old.tokens, whole, now.tokens, wholeNow)) {
    const loss = editOf(old.tokens, whole, now.tokens, wholeNow);
    // Decorators that were not cited, and have not changed, stay out of it.
    const [uncited, kept] = [
      { start: whole.start, end: old.range.start },
      { start: wholeNow.start, end: wholeNow.start + old.range.start - whole.start },
    ];
    const isKept =
      lengthOf(uncited) > 0 && kept.end <= wholeNow.undecoratedStart && isSame(old.tokens, uncited, now.tokens, kept);
    const start = isKept ? now.tokens.offsetsAt(kept.end).start : wholeNow.offsets.start;
    return {
      state: 'changed',
      span: spanOver(now.file, { ...wholeNow.offsets, start }, old.unit),
      loss,
      isSuccessor: true,
    };
  }

  const isExact = exact !== null && exactRange?.start === range.start;
  if (!isExact && !addsNothing(old, now, range)) return LOST;
  const span = isExact ? exact : spanOver(now.file, offsetsOfCode(old, now, range, wholeNow), old.unit);
  const before = { code: old.tokens, range: wholeNow ? (whole as Definition) : old.range };
  const after = { code: now.tokens, range: wholeNow ?? range };
  const loss = changeOfNesting(before, after);
  if (loss !== null) {
    // When `if` and `else` swap their bodies, a statement may mean the code or the branch.
    const isSuccessor = !isInOtherBranch(before, after);
    return { state: 'lost', unlessEdited: { state: 'changed', span, loss, isSuccessor } };
  }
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
  { scope, allowance }: Clues,
): Range | Displaced {
  const within = scope ?? { old: allOf(old.tokens), now: allOf(now.tokens) };
  // Where only the layout changed, the diff may pair a short line with the wrong one of its kind.
  if (isSame(old.tokens, within.old, now.tokens, within.now)) return shifted(old.range, within.old, within.now);
  let stood: Displaced['stood'];
  const ifOwn = (range: Range | null): Range | null => {
    if (range === null || !contains(within.now, range)) return null;
    const displaced = displacementOf(
      { code: old.tokens, range: old.range },
      { code: now.tokens, range },
      scope,
      allowance,
    );
    stood ??= displaced?.stood;
    return displaced || allowance.spent ? null : range;
  };
  return (
    ifOwn(exact) ??
    ifOwn(findTokens(old, now, allowance, stood ?? within)) ??
    withFirstDefinition(old, now.tokens) ?? { stood }
  );
}

function lostFrom(old: ParsedFile, now: ParsedFile, tokens: Displaced['stood']): Judgement {
  const linesOf = ({ code, file }: ParsedFile, range: Range) => spanOver(file, code.offsetsOf(range), 'lines');
  return { state: 'lost', scope: tokens && { old: linesOf(old, tokens.old), now: linesOf(now, tokens.now) } };
}

/** Several definitions are wherever the first of them is, if the others still follow it. */
function withFirstDefinition(old: Selection<Code>, now: Code): Range | null {
  let first = old.tokens.definitionAround({ start: old.range.start, end: old.range.start + 1 });
  while (first?.parent && !contains(first.parent, old.range)) first = first.parent;
  const counterpart = first && !contains(first, old.range) ? counterpartOf(first, old.tokens, now) : null;
  const range = first && counterpart && shifted(old.range, first, counterpart);
  return range && isSame(old.tokens, old.range, now, range) && hasSameEdges(old, now, range) ? range : null;
}
