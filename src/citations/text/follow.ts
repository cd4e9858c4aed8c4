// What became of cited lines or characters: by exact text, then by syntax, then in other files.
import type { Fate, Intact, Origin, Stale, TextPlace } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Definition } from '../../syntax/code.js';
import { languageOf } from '../../syntax/languages/index.js';
import { lengthOf } from '../../syntax/tokens.js';
import { quote } from '../../text/phrases.js';
import type { SearchBudget } from '../budget.js';
import { readCited, type Span } from '../cited-file.js';
import { FILE_GONE } from '../follow-path.js';
import { placeAt, positionKey, spanOf } from '../place.js';
import type { Search } from '../search.js';
import { counterpartOf, isRenamed } from './definitions.js';
import { type Followed, followExcerpt } from './exact.js';
import { definitionAround, type Excerpt, type Judgement, judgeCode, judgeLines, select } from './judge.js';
import { findDefinitionElsewhere, findExcerptElsewhere, type Move, NOT_SEARCHED } from './other-files.js';
import { evidentSuccessor, type Replacement } from './successor.js';
import { isParsed, offsetsOf, readVersion, spanOver, type Version } from './version.js';

export interface FollowOptions {
  /** Also parse an excerpt whose exact text is still there, to see what changed around it. */
  parseIntact: boolean;
}

/**
 * The origin's place must exist.
 * Start all calls, then await them: reads, renames and diffs that start together are batched.
 */
export async function followText(
  { tree, place }: Origin<TextPlace>,
  to: Snapshot,
  { history, budget }: Search,
  { parseIntact }: FollowOptions,
): Promise<Fate<TextPlace>> {
  const span = spanOf(place);
  const exact = await followExcerpt({ from: tree, path: place.path, span }, to, history, budget);
  if (exact.state === 'unreadable') return exact;
  if (exact.state === 'not-searched') return { ...exact, path: place.path };
  if (exact.state === 'in-place' || exact.state === 'moved') {
    const path = exact.state === 'moved' ? exact.path : place.path;
    const isEdited = parseIntact && (await isEditedCode({ tree, path: place.path }, { tree: to, path }));
    if (!isEdited && exact.state === 'moved')
      return { state: 'moved', now: placeAt(path, exact.span), cited: exact.cited };
    if (!isEdited) return inPlace(place, to);
  }

  const pathNow =
    exact.state === 'in-place' ? place.path : exact.state === 'stale' ? (exact.cited?.path ?? null) : exact.path;
  const [before, now] = await Promise.all([
    readVersion(tree, place.path),
    pathNow === null ? null : readVersion(to, pathNow),
  ]);
  if (before === null) return FILE_GONE;
  const old = { ...before, span };
  const home = definitionAround(old);
  const counterpart = home && old.code && now?.code ? counterpartOf(home, old.code, now.code) : null;
  const here = now ? fateIn(old, now, { exact, counterpart, budget }) : { fate: FILE_GONE, isLost: true };
  const hasLeft = home !== null && (counterpart === null || isRenamed(home, counterpart));
  if (here.fate.state !== 'stale' || !(here.isLost || hasLeft)) return here.fate;

  const there = await fateElsewhere(old, hasLeft ? home : null, here.isLost, { from: tree, to, pathNow, budget });
  if (there !== 'not-searched') return there ?? here.fate;
  return { ...here.fate, caveat: [here.fate.caveat, NOT_SEARCHED].filter(Boolean).join(' ') };
}

async function inPlace(place: TextPlace, tree: Snapshot): Promise<Intact<TextPlace>> {
  const span = spanOf(place);
  const file = place.kind === 'text' && (await readCited(tree, place.path));
  const lines = file && 'text' in file ? file.linesOf(span) : { start_line: span.start, end_line: span.end };
  return { state: 'holds', now: place, cited: { path: place.path, ...lines } };
}

type FileIn = { tree: Snapshot; path: string };

/** Whether the file is in a language that is parsed, and its text changed. */
async function isEditedCode(old: FileIn, now: FileIn): Promise<boolean> {
  const blob = old.tree.blobId(old.path);
  if (blob !== null && blob === now.tree.blobId(now.path)) return false;
  const [before, after] = await Promise.all([readCited(old.tree, old.path), readCited(now.tree, now.path)]);
  return 'text' in before && 'text' in after && before.text !== after.text && !!languageOf(old.path, before.text);
}

async function fateElsewhere(old: Excerpt, definition: Definition | null, isLost: boolean, move: Move) {
  const { budget } = move;
  const moved = definition && isParsed(old) ? await findDefinitionElsewhere(old, definition, move) : null;
  if (moved === 'not-searched') return moved;
  if (moved) return fateIn(old, moved.now, { exact: null, counterpart: moved.counterpart, budget }).fate;
  const now = isLost ? await findExcerptElsewhere(old, move) : null;
  if (now === null || now === 'not-searched') return now;
  const there = fateIn(old, now, { exact: null, counterpart: null, budget });
  return there.isLost ? null : there.fate;
}

interface Known {
  /** What the search for its exact text found; null in a file that it came to from another. */
  exact: Exclude<Followed, { state: 'unreadable' | 'not-searched' }> | null;
  counterpart: Definition | null;
  budget: SearchBudget;
}

/** `isLost` means that this file has nothing like it. */
function fateIn(old: Excerpt, now: Version, known: Known): { fate: Fate<TextPlace>; isLost: boolean } {
  const { exact, counterpart, budget } = known;
  const { judgement, caveat } = judge(old, now, known, budget);
  const citedAt = (span: Span) => ({ path: now.path, ...now.file.linesOf(span) });
  if (judgement.state === 'found') {
    const { span, besideChange } = judgement;
    const place = placeAt(now.path, span);
    const isInPlace = now.path === old.path && positionKey(place) === positionKey(placeAt(old.path, old.span));
    const state = now.file.excerpt(span) !== old.file.excerpt(old.span) ? 'reformatted' : isInPlace ? 'holds' : 'moved';
    const fate = { state, now: place, cited: citedAt(span), ...(besideChange && { besideChange }), ...caveat } as const;
    return { fate, isLost: false };
  }
  if (judgement.state === 'changed') {
    const { span, what, isSuccessor } = judgement;
    const successor = isSuccessor && { successor: placeAt(now.path, span) };
    return { fate: { state: 'stale', what, cited: citedAt(span), ...successor, ...caveat }, isLost: false };
  }
  if (exact?.state === 'ambiguous') return { fate: exact, isLost: false };

  const replacement = replacementOf(old, now, known);
  const successor = replacement && evidentSuccessor(old, now, replacement, counterpart?.offsets ?? null);
  const near = successor?.span ?? replacement?.span ?? (exact?.state === 'moved' ? exact.span : old.span);
  const cited = exact?.state === 'stale' && !successor && exact.cited ? exact.cited : citedAt(near);
  const what = successor ? 'was edited' : whatHappened(old, now, replacement);
  const fate: Stale<TextPlace> = { state: 'stale', what, cited, ...caveat };
  if (successor) fate.successor = placeAt(now.path, successor.span);
  return { fate, isLost: !successor?.isAlike };
}

/** By syntax where both versions parse at the excerpt. Otherwise by lines, and with a caveat if there is a grammar. */
function judge(old: Excerpt, now: Version, { exact, counterpart }: Known, budget: SearchBudget) {
  const found = exact?.state === 'in-place' ? old.span : exact?.state === 'moved' ? exact.span : null;
  const allowance = budget.allowance(now.file, old.file.text.length + now.file.text.length);
  const clues = { exact: found, counterpart, allowance };
  const parsesAt = ({ code, file }: Version, span?: Span | null) => !span || !!code?.parses(offsetsOf(file, span));
  let unparsed = old.unparsed ?? now.unparsed;
  let judgement: Judgement | undefined;
  if (isParsed(old) && isParsed(now)) {
    const bySyntax = parsesAt(old, old.span) && parsesAt(now, found) ? judgeCode(old, now, clues) : undefined;
    const place = bySyntax?.state === 'lost' ? exact?.state === 'stale' && exact.successor : bySyntax?.span;
    if (bySyntax && parsesAt(now, place || null)) judgement = bySyntax;
    else unparsed = 'does not parse there';
  }
  judgement ??= judgeLines(old, now, clues);
  const sentence = `The file ${quote(now.path)} ${unparsed}, so only the cited lines themselves were compared.`;
  return { judgement, caveat: unparsed ? { caveat: sentence } : {} };
}

function replacementOf(old: Excerpt, now: Version, { exact, counterpart }: Known): Replacement | null {
  if (exact?.state === 'stale' && exact.successor) return { span: exact.successor, isShared: exact.isShared };
  // With no diff to go by, any part of its definition may stand for it.
  if (exact?.state === 'stale' || counterpart === null || old.span.unit !== 'lines') return null;
  return { span: spanOver(now.file, counterpart.offsets, 'lines'), isShared: true };
}

function whatHappened(old: Excerpt, now: Version, replacement: Replacement | null): string {
  if (replacement === null) return 'was deleted';
  const hasCode = (version: Excerpt) => isParsed(version) && lengthOf(select(version, version.code).range) > 0;
  const [firstLine = ''] = (old.file.excerpt(old.span) ?? '').trim().split('\n', 1);
  const isKept = now.file.excerpt(replacement.span)?.includes(firstLine);
  const isComment = isKept && now.code !== null && hasCode(old) && !hasCode({ ...now, span: replacement.span });
  return isComment ? 'is now inside a comment' : 'was edited or deleted';
}
