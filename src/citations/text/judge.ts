// What became of an excerpt in one file, once layout is set aside.
import { firstIndex } from '../../collections/sorted.js';
import type { Code, Definition } from '../../syntax/code.js';
import { contains, lengthOf, type Range, type Tokens } from '../../syntax/tokens.js';
import { quote } from '../../text/phrases.js';
import type { Allowance } from '../budget.js';
import type { Span } from '../cited-file.js';
import { isOnlyRenamed, isRenamed, nameOf } from './definitions.js';
import { changeOfNesting, isBesideChange, ownerOf } from './surroundings.js';
import { addsNothing, allOf, copiesOf, findTokens, isSame, type Selection, shifted } from './token-search.js';
import { isParsed, linesIn, offsetsOf, type ParsedVersion, spanOver, type Version, wholeLines } from './version.js';

export type Excerpt<V extends Version = Version> = V & { span: Span };

export type Judgement =
  | { state: 'found'; span: Span; besideChange?: true }
  /** It is there, and no longer says or does the same. `span` is its successor unless it has stopped being code. */
  | { state: 'changed'; span: Span; what: string; isSuccessor: boolean }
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

export function select<T extends Tokens>({ file, span }: Excerpt, tokens: T): Selection<T> {
  const offsets = offsetsOf(file, span);
  return { file, tokens, unit: span.unit, offsets, range: tokens.overlapping(offsets) };
}

/** The innermost definition that holds all of the excerpt's code. */
export function definitionAround(old: Excerpt): Definition | null {
  if (!isParsed(old)) return null;
  const { range } = select(old, old.code);
  return lengthOf(range) > 0 ? old.code.definitionAround(range) : null;
}

/** Only trailing white space and blank lines are layout. */
export function judgeLines(old: Excerpt, now: Version, clues: Clues): Judgement {
  return clues.exact
    ? { state: 'found', span: clues.exact }
    : judgeTokens(select(old, linesIn(old.file)), now, linesIn(now.file), clues);
}

function judgeTokens(old: Selection, now: Version, tokens: Tokens, { allowance }: Clues): Judgement {
  const range = lengthOf(old.range) > 0 && findTokens(old, { file: now.file, tokens }, allowance);
  return range ? { state: 'found', span: spanOver(now.file, offsetsLike(old, tokens, range), old.unit) } : LOST;
}

export function judgeCode(excerpt: Excerpt<ParsedVersion>, now: ParsedVersion, clues: Clues): Judgement {
  const old = select(excerpt, excerpt.code);
  if (lengthOf(old.range) === 0) return judgeComment(excerpt, now, clues);
  const { exact, counterpart, allowance } = clues;
  const whole = old.unit === 'lines' ? old.tokens.definitionOf(old.range) : null;
  const atExact = exact && select({ ...now, span: exact }, now.code);
  const exactRange = atExact && hasSameCode(old, atExact) ? atExact.range : null;
  const edited = (definition: Definition, what = 'was edited'): Judgement => {
    return { state: 'changed', span: spanOver(now.file, definition.offsets, old.unit), what, isSuccessor: true };
  };

  if (whole && counterpart && !isSame(old.tokens, whole, now.code, counterpart)) {
    const renamed = `was renamed to ${quote(nameOf(counterpart))}`;
    if (!isRenamed(whole, counterpart)) return edited(counterpart);
    return edited(
      counterpart,
      isOnlyRenamed(old.tokens, whole, now.code, counterpart) ? renamed : `${renamed} and edited`,
    );
  }
  const range =
    whole && counterpart
      ? shifted(old.range, whole, counterpart)
      : locate(old, now, exactRange, counterpart, allowance);
  if (range === null) {
    const isHidden = exact && atExact && !exactRange && lengthOf(now.code.within(atExact.offsets)) === 0;
    return isHidden && isInsideText(now.code, atExact.offsets)
      ? { state: 'changed', span: exact, what: 'is now inside a comment or a string', isSuccessor: false }
      : LOST;
  }
  const wholeNow = whole && (counterpart ?? now.code.definitionAround(range));
  if (whole && wholeNow && !isSame(old.tokens, whole, now.code, wholeNow) && wholeNow.undecoratedStart >= range.start) {
    return edited(wholeNow);
  }

  const isExact = exact !== null && exactRange?.start === range.start;
  if (!isExact && !addsNothing(old, { file: now.file, tokens: now.code }, range)) return LOST;
  const span = isExact ? exact : spanOver(now.file, withComments(old, now, range, whole && wholeNow), old.unit);
  const before = { code: old.tokens, range: whole ?? old.range };
  const after = { code: now.code, range: whole ? shifted(whole, old.range, range) : range };
  const what = changeOfNesting(before, after);
  if (what !== null) return { state: 'changed', span, what, isSuccessor: true };
  return { state: 'found', span, ...(isBesideChange(before, after) && { besideChange: true }) };
}

/** An excerpt with no code in it is about its words. */
function judgeComment(old: Excerpt<ParsedVersion>, now: ParsedVersion, clues: Clues): Judgement {
  const words = select(old, old.code.words());
  if (lengthOf(words.range) === 0) return judgeLines(old, now, clues);
  if (clues.exact === null) return judgeTokens(words, now, now.code.words(), clues);
  const isCodeNow = lengthOf(now.code.within(offsetsOf(now.file, clues.exact))) > 0;
  return isCodeNow
    ? { state: 'changed', span: clues.exact, what: 'is no longer inside a comment', isSuccessor: true }
    : { state: 'found', span: clues.exact };
}

/** Equal text is other code once it is inside a comment, a string or a longer name. */
function hasSameCode(old: Selection<Code>, now: Selection<Code>): boolean {
  const [before, after] = [old, now].map(({ tokens, offsets }) => {
    const { start, end } = tokens.within(offsets);
    return tokens.texts.slice(start, end).filter((text) => !OPTIONAL_PUNCTUATION.test(text));
  });
  const isComment = lengthOf(now.range) === 0 && isInsideText(now.tokens, now.offsets);
  return !isComment && before?.join('\0') === after?.join('\0');
}

function isInsideText(code: Code, offsets: Range): boolean {
  const comment =
    code.comments[firstIndex(code.comments.length, (at) => (code.comments[at] as Range).end > offsets.start)];
  const { start, end } = code.overlapping(offsets);
  return (
    (comment !== undefined && comment.start < offsets.end) || (end > start && /["'`]/.test(code.texts[start] ?? ''))
  );
}

/** The excerpt's own tokens in the new version, and never those of a twin. */
function locate(
  old: Selection<Code>,
  now: ParsedVersion,
  exact: Range | null,
  counterpart: Definition | null,
  allowance: Allowance,
): Range | null {
  const home = old.tokens.definitionAround(old.range);
  // Where only the layout changed, the diff may pair a short line with the wrong one of its kind.
  const [around, aroundNow] = home && counterpart ? [home, counterpart] : [allOf(old.tokens), allOf(now.code)];
  if (isSame(old.tokens, around, now.code, aroundNow)) return shifted(old.range, around, aroundNow);
  const owner = ownerOf({ code: old.tokens, range: old.range });
  const isOwn = (range: Range): boolean => {
    const ownerNow = ownerOf({ code: now.code, range });
    if (ownerNow === owner) return true;
    const twins = copiesOf(old, old.tokens, allowance).filter((twin) => twin.start !== old.range.start);
    if (twins.length === 0) return !allowance.spent;
    const hasLeftHome = home !== null && !(counterpart && contains(counterpart, range));
    return !hasLeftHome && !twins.some((twin) => ownerOf({ code: old.tokens, range: twin }) === ownerNow);
  };
  const target = { file: now.file, tokens: now.code };
  const isAtHome = exact !== null && (counterpart === null || contains(counterpart, exact));
  if (exact && isAtHome && isOwn(exact)) return exact;
  const atHome = home && counterpart && findTokens(old, target, allowance, { old: home, now: counterpart });
  if (atHome && isOwn(atHome)) return atHome;
  if (exact && !isAtHome && isOwn(exact)) return exact;
  const anywhere = findTokens(old, target, allowance);
  return anywhere && isOwn(anywhere) ? anywhere : null;
}

/** The offsets of the tokens, less the parts of the first and last that the excerpt left out. */
function offsetsLike(old: Selection, tokens: Tokens, range: Range): Range {
  const [was, is] = [old.tokens.offsetsOf(old.range), tokens.offsetsOf(range)];
  const isSameLength = (before: number, after: number): boolean =>
    lengthOf(old.tokens.offsetsOf({ start: before, end: before + 1 })) ===
    lengthOf(tokens.offsetsOf({ start: after, end: after + 1 }));
  return {
    start: is.start + (isSameLength(old.range.start, range.start) ? Math.max(0, old.offsets.start - was.start) : 0),
    end: is.end - (isSameLength(old.range.end - 1, range.end - 1) ? Math.max(0, was.end - old.offsets.end) : 0),
  };
}

/** Cited lines keep the comments that they began or ended with, and a closing parenthesis on a line of its own. */
function withComments(old: Selection<Code>, now: ParsedVersion, range: Range, definition: Definition | null): Range {
  const offsets = offsetsLike(old, now.code, range);
  if (old.unit !== 'lines') return offsets;
  const was = wholeLines(old.file, old.tokens.offsetsOf(old.range));
  const commentsIn = ({ comments }: Code, start: number, end: number): Range[] => {
    const from = (offset: number) => firstIndex(comments.length, (at) => (comments[at] as Range).start >= offset);
    return comments.slice(from(start), from(end));
  };
  const lines = wholeLines(now.file, offsets);
  const previousEnd = now.code.offsetsOf({ start: 0, end: range.start }).end;
  const above = range.start === 0 ? 0 : wholeLines(now.file, { start: previousEnd - 1, end: previousEnd }).end;
  const below =
    range.end === now.code.length
      ? now.file.text.length
      : now.code.offsetsOf({ start: range.end, end: range.end + 1 }).start;
  const leading = commentsIn(old.tokens, old.offsets.start, was.start).length;
  const trailing = commentsIn(old.tokens, was.end, old.offsets.end).length;
  const first = leading > 0 ? commentsIn(now.code, above, offsets.start).slice(-leading)[0] : undefined;
  const last = commentsIn(now.code, lines.end, below).slice(0, trailing).at(-1);
  const closing =
    /^(?:\n[ \t]*[),;]+(?=\n|$))*/.exec(now.file.text.slice(lines.end, Math.max(lines.end, below)))?.[0] ?? '';
  const definitionEnd = definition?.end === range.end ? definition.offsets.end : 0;
  return {
    start: first?.start ?? offsets.start,
    end: Math.max(last?.end ?? 0, lines.end + closing.length, definitionEnd),
  };
}
