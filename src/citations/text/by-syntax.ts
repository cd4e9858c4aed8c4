// Follows an excerpt whose file changed: in that file once layout is set aside, and then in other files.

import { lengthOf } from '../../collections/ranges.js';
import type { Caveat, Fate, Loss, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Definition } from '../../syntax/code.js';
import type { SearchBudget } from '../budget.js';
import type { Span } from '../cited-file.js';
import { FILE_GONE } from '../follow-path.js';
import { placeAt } from '../place.js';
import {
  type CodeExcerpt,
  type CodeFile,
  isParsed,
  offsetsOf,
  type ParsedFile,
  readCodeFile,
  spanOver,
} from './code-file.js';
import { isInConflict } from './conflict-markers.js';
import { counterpartOf, isRenamed } from './definitions.js';
import type { Exact } from './exact.js';
import type { InFile, Replacement } from './file-diff.js';
import { type Judgement, judgeCode, judgeLines } from './judge.js';
import { findDefinitionElsewhere, findExcerptElsewhere, type Move } from './other-files.js';
import { evidentSuccessor } from './successor.js';

interface Known {
  /** What the search for its exact text found; null in a file that it came to from another. */
  exact: InFile | null;
  /** What the definition around it has become. */
  counterpart: Definition | null;
  budget: SearchBudget;
}

interface FateInFile {
  fate: Fate<TextPlace>;
  /** The file has nothing like it. */
  isLost: boolean;
}

export async function followBySyntax(
  { from, path, span }: { from: Snapshot; path: string; span: Span },
  to: Snapshot,
  exact: Exact,
  budget: SearchBudget,
): Promise<Fate<TextPlace>> {
  const inFile = exact.state === 'file-gone' ? null : exact;
  const [before, now] = await Promise.all([readCodeFile(from, path), inFile && readCodeFile(to, inFile.path)]);
  if (before === null) return FILE_GONE;
  const old = { ...before, span };
  const home = hasCode(old)
    ? (old.code?.definitionAround(old.code.overlapping(offsetsOf(old.file, span))) ?? null)
    : null;
  const counterpart = home && old.code && now?.code ? counterpartOf(home, old.code, now.code) : null;
  const here = now ? fateIn(old, now, { exact: inFile, counterpart, budget }) : { fate: FILE_GONE, isLost: true };
  if (here.fate.state !== 'stale') return here.fate;

  const move = { from, to, pathNow: inFile?.path ?? null, budget };
  const hasLeft = home && (counterpart === null || isRenamed(home, counterpart));
  const there = (hasLeft && (await withDefinition(old, home, move))) || (here.isLost && (await alone(old, move)));
  if (there !== 'not-searched') return there || here.fate;
  return { ...here.fate, caveats: [...(here.fate.caveats ?? []), { kind: 'other-files-not-searched' }] };
}

const hasCode = ({ code, file, span }: CodeExcerpt): boolean =>
  !!code && lengthOf(code.overlapping(offsetsOf(file, span))) > 0;

/** Its fate in the file that its definition has moved to. */
async function withDefinition(old: CodeExcerpt, definition: Definition, move: Move) {
  const moved = isParsed(old) ? await findDefinitionElsewhere(old, definition, move) : null;
  if (moved === null || moved === 'not-searched') return moved;
  return fateIn(old, moved.now, { exact: null, counterpart: moved.counterpart, budget: move.budget }).fate;
}

/** Its fate in the file that it has moved to by itself. */
async function alone(old: CodeExcerpt, move: Move) {
  const now = await findExcerptElsewhere(old, move);
  if (now === null || now === 'not-searched') return now;
  const { fate, isLost } = fateIn(old, now, { exact: null, counterpart: null, budget: move.budget });
  return isLost ? null : fate;
}

function fateIn(old: CodeExcerpt, now: CodeFile, known: Known): FateInFile {
  const { exact, counterpart } = known;
  const { path, file } = now;
  const { judgement, doubt } = judge(old, now, known);
  const caveat = doubt && { caveats: [doubt] };
  const citedAt = (span: Span) => ({ path, ...file.linesOf(span) });
  const stale = (loss: Loss, span: Span, isSuccessor: boolean): Fate<TextPlace> => {
    return {
      state: 'stale',
      loss,
      ...(loss.kind === 'deleted' && { isGap: true }),
      cited: citedAt(span),
      ...(isSuccessor && !isInConflict(file, file.linesOf(span)) && { successor: placeAt(path, span) }),
      ...caveat,
    };
  };
  if (judgement.state === 'found') {
    const { span, besideChange } = judgement;
    const isInPlace = path === old.path && span.start === old.span.start;
    const state = file.excerpt(span) !== old.file.excerpt(old.span) ? 'reformatted' : isInPlace ? 'holds' : 'moved';
    const place = { now: placeAt(path, span), cited: citedAt(span) };
    return { fate: { state, ...place, ...(besideChange && { besideChange }), ...caveat }, isLost: false };
  }
  if (judgement.state === 'changed')
    return { fate: stale(judgement.loss, judgement.span, judgement.isSuccessor), isLost: false };
  if (exact?.state === 'ambiguous') return { fate: { ...exact, path }, isLost: false };

  const replacement = replacementOf(old, now, known);
  const successor = replacement && evidentSuccessor(old, now, replacement, counterpart?.offsets ?? null);
  if (successor) return { fate: stale({ kind: 'edited' }, successor.span, true), isLost: !successor.isAlike };
  const near = exact?.state === 'lost' ? exact.lines : (replacement?.span ?? exact?.span ?? old.span);
  return { fate: stale(lossOf(old, now, replacement), near, false), isLost: true };
}

/** By syntax where both versions parse at the excerpt, and otherwise by lines. */
function judge(
  old: CodeExcerpt,
  now: CodeFile,
  { exact, counterpart, budget }: Known,
): { judgement: Judgement; doubt?: Caveat } {
  const found = exact?.state === 'found' ? exact.span : null;
  const allowance = budget.allowance(now.file, old.file.text.length + now.file.text.length);
  const clues = { exact: found, counterpart, allowance };
  const { path } = now;
  const byLines = (doubt?: Caveat) => ({ judgement: judgeLines(old, now, clues), doubt });
  const detail = now.unparsed ?? old.unparsed;
  if (!isParsed(old) || !isParsed(now)) return byLines(detail ? { kind: 'unparsed', path, detail } : undefined);
  const parsesAt = ({ code, file }: ParsedFile, span?: Span | null) => !span || code.parses(offsetsOf(file, span));
  if (!parsesAt(old, old.span) || !parsesAt(now, found)) return byLines({ kind: 'unparsed', path });

  const judgement = judgeCode(old, now, clues);
  if (judgement.state === 'changed') return { judgement };
  const replaced = exact?.state === 'lost' ? exact.replacement?.span : null;
  if (!parsesAt(now, judgement.state === 'lost' ? replaced : judgement.span))
    return byLines({ kind: 'unparsed', path });
  const isNewlyBroken = judgement.state === 'found' && now.code.hasErrors && !old.code.hasErrors;
  return {
    judgement,
    doubt: isNewlyBroken ? { kind: 'newly-broken', path } : undefined,
  };
}

function replacementOf(old: CodeExcerpt, now: CodeFile, { exact, counterpart }: Known): Replacement | null {
  const definition = old.span.unit === 'lines' && counterpart ? spanOver(now.file, counterpart.offsets, 'lines') : null;
  const isNear = (lines: Span): boolean =>
    !definition || (lines.end >= definition.start && lines.start <= definition.end + 1);
  if (exact?.state === 'lost' && isNear(exact.lines)) return exact.replacement;
  // The diff has lost track of its definition, any part of which may stand for it.
  return definition && { span: definition, isShared: true };
}

function lossOf(old: CodeExcerpt, now: CodeFile, replacement: Replacement | null): Loss {
  if (replacement === null) return { kind: 'deleted' };
  const [firstLine = ''] = (old.file.excerpt(old.span) ?? '').trim().split('\n', 1);
  const isComment = now.code !== null && hasCode(old) && !hasCode({ ...now, span: replacement.span });
  return isComment && now.file.excerpt(replacement.span)?.includes(firstLine)
    ? { kind: 'commented-out' }
    : { kind: 'edited-or-deleted' };
}
