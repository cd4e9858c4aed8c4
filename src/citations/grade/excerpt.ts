// Grades one excerpt, given its two files and the others that it needs.
import { groupBy } from '../../collections/groups.js';
import { contains, type Range } from '../../collections/ranges.js';
import type { Cause, Intact, MinorEdit, Stale, TextPlace } from '../../model/fate.js';
import type { Cited } from '../../model/report.js';
import type { Code } from '../../syntax/code.js';
import type { Span } from '../cited-file.js';
import { placeAt, spanOf } from '../place.js';
import { definitionsNamed } from '../text/by-symbol.js';
import { type CodeFile, lineTokensOf, offsetsOf, spanOver } from '../text/code-file.js';
import { pieceOf } from './causes.js';
import { enclosingCauses } from './encloses.js';
import { exitCauses } from './exits.js';
import { guardCauses } from './guards.js';
import { findEdited, minorEditsOf } from './minor.js';
import { nameCauses } from './names.js';
import { orderCauses } from './order.js';
import { fileLineCauses, headerCauses, laterKeyCauses } from './outlined.js';
import { overrideCauses } from './overrides.js';
import { type Change, type Pair, type Piece, sourceOf } from './source.js';
import { differsOnlyInVersions, type Tokenised } from './versions.js';
import { edgesOf } from './words.js';

/** Lines around those that replaced the excerpt, in which its code is looked for. */
const MARGIN = 2;
/** Among more replaced lines than this, an excerpt with new versions is not looked for. */
const MAX_LINES_TRIED = 500;

export type Graded = Intact<TextPlace> | Stale<TextPlace>;

export interface Excerpt extends Pair<CodeFile>, Pick<Change, 'definers' | 'sourceAt' | 'isFolder'> {
  /** In `old`. */
  span: Span;
  /** Of a citation with no lines. */
  symbol?: string;
  /** Its old file is still there, and it stands in another. */
  hasLeftFile: boolean;
}

export function gradeExcerpt(fate: Graded, excerpt: Excerpt): Graded {
  const intact = fate.state === 'stale' ? asMinorEdit(fate, excerpt) : fate;
  if (intact === null) return fate;
  const keyOf = ({ name, cited }: Cause): string => JSON.stringify([name, cited]);
  const causes = [...groupBy(causesOf(spanOf(intact.now), excerpt), keyOf).values()].flatMap((alike) =>
    alike.slice(0, 1),
  );
  return causes.length > 0 ? { ...intact, causes } : intact;
}

/** Null unless both versions parse at the excerpt. */
function changeOf({ old, now, span, symbol, definers, sourceAt, isFolder }: Excerpt, spanNow: Span): Change | null {
  const [before, after] = [offsetsOf(old.file, span), offsetsOf(now.file, spanNow)];
  if (!old.code?.parses(before) || !now.code?.parses(after)) return null;
  const pieceIn = (file: CodeFile, code: Code, offsets: Range): Piece => {
    const named = symbol === undefined ? [] : definitionsNamed(code, symbol).map((one) => one.offsets);
    const parts = named.filter((one) => contains(offsets, one));
    return { ...pieceOf(sourceOf(file, code), offsets), ...(parts.length > 1 && { parts }) };
  };
  return { old: pieceIn(old, old.code, before), now: pieceIn(now, now.code, after), definers, sourceAt, isFolder };
}

function causesOf(spanNow: Span, excerpt: Excerpt): Cause[] {
  const { old, now, span, hasLeftFile } = excerpt;
  const change = changeOf(excerpt, spanNow);
  // An excerpt with no code in it is about its words.
  if (change && !edgesOf(change.old)) return [];
  const byNames = change ? [...nameCauses(change), ...guardCauses(change)] : [];
  if (old.file === now.file) return byNames;
  const texts = { old: pieceOf(old, offsetsOf(old.file, span)), now: pieceOf(now, offsetsOf(now.file, spanNow)) };
  const byPlace = change
    ? [
        ...enclosingCauses(change, hasLeftFile),
        ...exitCauses(change),
        ...orderCauses(change),
        ...overrideCauses(change),
      ]
    : [...(hasLeftFile ? [] : headerCauses(texts)), ...laterKeyCauses(texts)];
  return [...byPlace, ...fileLineCauses(texts, hasLeftFile), ...byNames];
}

function asMinorEdit({ successor, cited, caveats }: Stale<TextPlace>, excerpt: Excerpt): Intact<TextPlace> | null {
  const { path, file } = excerpt.now;
  const slightlyEditedAt = (span: Span | null | undefined): Intact<TextPlace> | null => {
    const minorEdits = span ? minorEditsAt(span, excerpt) : [];
    if (!span || minorEdits.length === 0) return null;
    const place = { now: placeAt(path, span), cited: { path, ...file.linesOf(span) } };
    return { state: 'reformatted', ...place, minorEdits, ...(caveats && { caveats }) };
  };
  // New names or versions can leave too little of it for a successor to be evident.
  return (
    slightlyEditedAt(successor && spanOf(successor)) ??
    slightlyEditedAt(cited && findByCode(cited, excerpt)) ??
    slightlyEditedAt(cited && !(successor && excerpt.old.code) ? findByLines(cited, excerpt) : null)
  );
}

/** The one place at the replacing lines that has its code. */
function findByCode({ start_line, end_line }: Cited, excerpt: Excerpt): Span | null {
  const { span, now } = excerpt;
  const around = { start: Math.max(1, start_line - MARGIN), end: Math.min(now.file.lineCount, end_line + MARGIN) };
  const near = changeOf(excerpt, { unit: 'lines', ...around });
  const found = near && findEdited(near, span.unit === 'lines');
  const lines = found && spanOver(now.file, found, 'lines');
  return lines && lines.start <= end_line && lines.end >= start_line ? spanOver(now.file, found, span.unit) : null;
}

/** The one run of the replacing lines that differs from it only in versions. */
function findByLines({ start_line, end_line }: Cited, excerpt: Excerpt): Span | null {
  const { unit, start, end } = excerpt.span;
  if (unit !== 'lines' || end_line - start_line >= MAX_LINES_TRIED) return null;
  const starts = Array.from({ length: end_line - start_line - (end - start) + 1 }, (_, at) => start_line + at);
  const runs = starts.map((first) => ({ unit, start: first, end: first + end - start }));
  const [only, other] = runs.filter((run) => hasOtherVersions(run, excerpt));
  return only && !other ? only : null;
}

function hasOtherVersions(spanNow: Span, { old, now, span }: Excerpt): boolean {
  const [before, after] = [offsetsOf(old.file, span), offsetsOf(now.file, spanNow)];
  const parses = old.code?.parses(before) && now.code?.parses(after);
  const tokenised = (version: CodeFile): Tokenised => ({
    ...version,
    tokens: (parses && version.code) || lineTokensOf(version.file),
  });
  return differsOnlyInVersions(pieceOf(tokenised(old), before), pieceOf(tokenised(now), after));
}

function minorEditsAt(spanNow: Span, excerpt: Excerpt): MinorEdit[] {
  if (hasOtherVersions(spanNow, excerpt)) return [{ kind: 'versions', names: [] }];
  const change = changeOf(excerpt, spanNow);
  return change ? minorEditsOf(change) : [];
}
