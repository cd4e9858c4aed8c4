// Follows an excerpt whose file changed: in that file once layout is set aside, and then in other files.

import { lengthOf } from '../../collections/ranges.js';
import type { Caveat, Fate, Loss, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Definition } from '../../syntax/code.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { SearchBudget } from '../budget.js';
import type { Span } from '../cited-file.js';
import { FILE_GONE } from '../follow-path.js';
import { linesOverlap, placeAt } from '../place.js';
import { judgeLines } from './by-lines.js';
import {
  type CodeExcerpt,
  type CodeFile,
  isParsed,
  offsetsOf,
  type ParsedFile,
  readCodeFile,
  spanOver,
  tokenKindOf,
  tokensOf,
} from './code-file.js';
import { isInConflict } from './conflict-markers.js';
import { counterpartOf, isData, isRenamed, type Scope, scopeOf } from './definitions.js';
import type { Exact } from './exact.js';
import type { InFile, Replacement } from './file-diff.js';
import { judgeCode } from './judge.js';
import type { Clues, Judgement, Located } from './judgement.js';
import { type Elsewhere, findDefinitionElsewhere, findExcerptElsewhere, type Move } from './other-files.js';
import { whatReplaced } from './replacement.js';
import { evidentSuccessor } from './successor.js';
import { select } from './token-search.js';

interface Known {
  /** What the search for its exact text found; null in a file that it came to from another. */
  exact: InFile | null;
  /** The innermost definition around it that still exists. */
  scope: Scope | null;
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
  const before = await readCodeFile(from, path);
  if (before === null) return FILE_GONE;
  const now = inFile && (await readCodeFile(to, inFile.path, before));
  const old = { ...before, span };
  const home = homeOf(old);
  const scope = old.code && now?.code ? scopeOf(home, old.code, now.code) : null;
  const here = now ? fateIn(old, now, { exact: inFile, scope, budget }) : { fate: FILE_GONE, isLost: true };
  if (here.fate.state !== 'stale') return here.fate;

  const move = { from, to, pathNow: inFile?.path ?? null, budget };
  const mayHaveLeft = (definition: Definition): boolean => hasLeft(definition, old, now);
  const first = homeOf(old, 1);
  const there =
    (home && mayHaveLeft(home) && (await withDefinition(old, home, move))) ||
    (here.isLost && (!first || mayHaveLeft(first)) && (await alone(old, move)));
  if (there && 'kind' in there) return { ...here.fate, caveats: [...(here.fate.caveats ?? []), there] };
  return there || here.fate;
}

/** The innermost definition around its tokens, or around the first few. */
function homeOf(excerpt: CodeExcerpt, tokens = Number.POSITIVE_INFINITY): Definition | null {
  if (!excerpt.code || !hasCode(excerpt)) return null;
  const { start, end } = select(excerpt, excerpt.code).range;
  return excerpt.code.definitionAround({ start, end: Math.min(end, start + tokens) });
}

/** A key has not left while the key that it was under is still there: it was deleted. */
function hasLeft(definition: Definition, old: CodeFile, now: CodeFile | null): boolean {
  const counterpart = (one: Definition | null) =>
    one && old.code && now?.code && counterpartOf(one, old.code, now.code);
  const own = counterpart(definition);
  return (!own || isRenamed(definition, own)) && !(isData(definition) && counterpart(definition.parent));
}

const hasCode = ({ code, file, span }: CodeExcerpt): boolean =>
  !!code && lengthOf(code.overlapping(offsetsOf(file, span))) > 0;

/** Its fate in the file that its definition has moved to. */
async function withDefinition(
  old: CodeExcerpt,
  definition: Definition,
  move: Move,
): Promise<Elsewhere<Fate<TextPlace>>> {
  const moved = isParsed(old) ? await findDefinitionElsewhere(old, definition, move) : null;
  if (moved === null || 'kind' in moved) return moved;
  const scope = { old: definition, now: moved.counterpart };
  return fateIn(old, moved.now, { exact: null, scope, budget: move.budget }).fate;
}

/** Its fate in the file that it has moved to by itself. */
async function alone(old: CodeExcerpt, move: Move): Promise<Elsewhere<Fate<TextPlace>>> {
  const now = await findExcerptElsewhere(old, move);
  if (now === null || 'kind' in now) return now;
  const { fate, isLost } = fateIn(old, now, { exact: null, scope: null, budget: move.budget });
  return isLost ? null : fate;
}

function fateIn(old: CodeExcerpt, now: CodeFile, { exact, scope, budget }: Known): FateInFile {
  const { path, file } = now;
  const allowance = budget.allowance(file, old.file.text.length + file.text.length);
  const { judgement, doubt } = judge(old, now, exact, {
    exact: exact?.state === 'found' ? exact.span : null,
    scope,
    allowance,
  });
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
  const at = (located: Located): FateInFile => {
    const { span } = located;
    if (located.state === 'changed') return { fate: stale(located.loss, span, located.isSuccessor), isLost: false };
    const isInPlace = path === old.path && span.start === old.span.start;
    const state = file.excerpt(span) !== old.file.excerpt(old.span) ? 'reformatted' : isInPlace ? 'holds' : 'moved';
    const place = { now: placeAt(path, span), cited: citedAt(span) };
    return { fate: { state, ...place, ...(located.besideChange && { besideChange: true }), ...caveat }, isLost: false };
  };
  if (judgement.state !== 'lost') return at(judgement);
  if (allowance.spent && !isEditedInPlace(old, now, exact))
    return { fate: { state: 'not-searched', path, reason: { kind: 'repeats' } }, isLost: false };

  const lines = scope && {
    old: spanOver(old.file, scope.old.offsets, 'lines'),
    now: spanOver(file, scope.now.offsets, 'lines'),
  };
  const stood = judgement.scope ?? lines;
  const { replacement, lines: near } = whatReplaced(old, now, exact, stood);
  const successor = replacement && evidentSuccessor(old, now, replacement, stood, scope?.old === homeOf(old));
  const copy = judgement.unlessEdited;
  if (successor && !(copy && linesOverlap(citedAt(copy.span), citedAt(successor.span)))) {
    return { fate: stale({ kind: 'edited' }, successor.span, true), isLost: !successor.isAlike };
  }
  if (copy && (copy.state === 'changed' || replacement?.isShared !== false)) return at(copy);
  if (exact?.state === 'ambiguous' && !scope) return { fate: { ...exact, path }, isLost: false };
  return { fate: stale(lossOf(old, now, replacement), near, false), isLost: true };
}

/** By syntax where both versions parse at the excerpt, and otherwise by lines. */
function judge(
  old: CodeExcerpt,
  now: CodeFile,
  exact: InFile | null,
  clues: Clues,
): { judgement: Judgement; doubt?: Caveat } {
  const { path } = now;
  const byLines = (doubt?: Caveat) => ({ judgement: judgeLines(old, now, clues), doubt });
  const fault = now.unparsed ?? old.unparsed;
  if (!isParsed(old) || !isParsed(now)) return byLines(fault && { kind: 'unparsed', path, fault });
  const parsesAt = ({ code, file }: ParsedFile, span?: Span | null) => !span || code.parses(offsetsOf(file, span));
  if (!parsesAt(old, old.span) || !parsesAt(now, clues.exact)) return byLines({ kind: 'unparsed', path });

  const judgement = judgeCode(old, now, clues);
  if (judgement.state === 'changed' || (judgement.state === 'lost' && judgement.unlessEdited)) return { judgement };
  const replaced = exact?.state === 'lost' ? exact.replacement?.span : null;
  if (!parsesAt(now, judgement.state === 'lost' ? replaced : judgement.span))
    return byLines({ kind: 'unparsed', path });
  const isNewlyBroken = judgement.state === 'found' && now.code.hasErrors && !old.code.hasErrors;
  return {
    judgement,
    doubt: isNewlyBroken ? { kind: 'newly-broken', path } : undefined,
  };
}

/** The diff shows other tokens on just its lines, which takes no search. */
function isEditedInPlace(old: CodeExcerpt, now: CodeFile, exact: InFile | null): boolean {
  const replacement = exact?.state === 'lost' ? exact.replacement : null;
  if (!replacement || replacement.isShared) return false;
  const [was, is] = [old, { ...now, span: replacement.span }].map((excerpt) => {
    const { tokens, range } = select(excerpt, tokensOf(excerpt, tokenKindOf(excerpt)) as Tokens);
    return tokens.slice(range.start, range.end);
  });
  return was !== is;
}

function lossOf(old: CodeExcerpt, now: CodeFile, replacement: Replacement | null): Loss {
  if (replacement === null) return { kind: 'deleted' };
  const [firstLine = ''] = (old.file.excerpt(old.span) ?? '').trim().split('\n', 1);
  const isComment = now.code !== null && hasCode(old) && !hasCode({ ...now, span: replacement.span });
  return isComment && now.file.excerpt(replacement.span)?.includes(firstLine)
    ? { kind: 'commented-out' }
    : { kind: 'edited-or-deleted' };
}
