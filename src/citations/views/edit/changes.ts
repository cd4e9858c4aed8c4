// Finds the lines that differ between two excerpts, with layout set aside.
import { diffArrays } from 'diff';
import { remember, rememberedWeakly } from '../../../collections/memo.js';
import type { Code } from '../../../syntax/code.js';
import type { CitedFile } from '../../cited-file.js';
import { type CodeExcerpt, type CodeFile, offsetsOf, spanOver, tokenKindOf, tokensOf } from '../../text/code-file.js';

/** Past this many differences, all that is compared counts as replaced. The time grows with its square. */
const MAX_DIFFERENCES = 500;
const INDENTED = new Set(['python', 'yaml']);

/** The tokens that start on a line. The last of them may end on a later one. */
export interface Row {
  first: number;
  last: number;
  tokens: string[];
}

export interface Change {
  removed: Row[];
  added: Row[];
  /** The last line before it, on each side. */
  oldAfter: number;
  newAfter: number;
}

/** The rows of one side, and the line before them. */
interface Rows {
  rows: Row[];
  after: number;
}

const NO_ROWS: Rows = { rows: [], after: 0 };

/** A null side has nothing: the code is new, or gone. */
export function changesBetween(old: CodeExcerpt | null, now: CodeExcerpt | null): Change[] {
  const kinds = new Set([old, now].flatMap((side) => (side ? tokenKindOf(side) : [])));
  const [kind = 'lines'] = kinds.size === 1 ? kinds : [];
  const [before, after] = [old, now].map((side) => side && tokensIn(side, kind)) as [Token[] | null, Token[] | null];
  const rowsOf = (side: CodeExcerpt | null, own: Token[] | null, other: Token[] | null): Rows => {
    if (!side) return NO_ROWS;
    if (!own) return rawRows(side.file, side.span.start, side.span.end);
    return { rows: inRows(splitIfEdited(own, other ?? [])), after: side.span.start - 1 };
  };
  return changedRows(rowsOf(old, before, after), rowsOf(now, after, before)).flatMap(lessRewrapped);
}

/** How many lines lie between a change and an excerpt of one of its sides. */
const gap = (after: number, rows: Row[], { span }: CodeExcerpt): number =>
  Math.max(0, span.start - (rows.at(-1)?.last ?? after + 0.5), (rows[0]?.first ?? after + 0.5) - span.end);

/**
 * For an edit that is not among the excerpt's own tokens, such as a new `if` around it.
 * Gives the file's changes that touch the excerpt, or else the nearest one.
 */
export function changesNear(old: CodeExcerpt, now: CodeExcerpt): Change[] {
  const distance = (one: Change) => Math.min(gap(one.oldAfter, one.removed, old), gap(one.newAfter, one.added, now));
  const all = changedLines(old.file)(now.file);
  const least = all.reduce((least, one) => Math.min(least, distance(one)), Infinity);
  return all.filter((one) => distance(one) <= Math.max(least, 1));
}

const changedLines = rememberedWeakly((old: CitedFile) =>
  rememberedWeakly((now: CitedFile) => changedRows(rawRows(old, 1, old.lineCount), rawRows(now, 1, now.lineCount))),
);

export const wholeOf = (version: CodeFile): CodeExcerpt => ({
  ...version,
  span: { unit: 'lines', start: 1, end: version.file.lineCount },
});

const changedCode = rememberedWeakly((_old: CitedFile) => new WeakMap<CitedFile, Change[]>());

/** For lines that are new or gone: the file's changes that they are part of, so that a new `return` shows with its `if`. */
export function changesWith(excerpt: CodeExcerpt, side: 'added' | 'removed', other: CodeFile): Change[] {
  const [old, now] = side === 'added' ? [other, excerpt] : [excerpt, other];
  const all = remember(changedCode(old.file), now.file, () => changesBetween(wholeOf(old), wholeOf(now)));
  return all.filter((one) => one[side].length > 0 && gap(0, one[side], excerpt) === 0);
}

function rawRows(file: CitedFile, start: number, end: number): Rows {
  const lines = file.lines(start - 1, end).split('\n');
  const rows = lines.map((text, at) => ({ first: start + at, last: start + at, tokens: [text.trimEnd()] }));
  return { rows: rows.filter(({ tokens }) => tokens[0] !== ''), after: start - 1 };
}

interface Token {
  text: string;
  line: number;
  /** As the file spells it, a line each. */
  lines: string[];
}

function tokensIn(excerpt: CodeExcerpt, kind: ReturnType<typeof tokenKindOf>): Token[] | null {
  const { file, span, code } = excerpt;
  const tokens = kind === 'lines' ? null : tokensOf(excerpt, kind);
  if (!tokens) return null;
  const { start, end } = tokens.overlapping(offsetsOf(file, span));
  const indented = kind === 'code' && code && INDENTED.has(code.language.grammar) ? code : null;
  const found: Token[] = [];
  for (let at = start; at < end; at++) {
    const offsets = tokens.offsetsAt(at);
    const line = spanOver(file, offsets, 'lines').start;
    // Where indentation is syntax, a statement that leaves its block has changed.
    const depth =
      indented && startsStatement(indented, at) ? `\0${depthAt(indented, at) - depthAt(indented, start)}` : '';
    const lines = file.text.slice(offsets.start, offsets.end).split('\n');
    found.push({ text: `${tokens.texts[at]}${depth}`, line, lines });
  }
  // A string may begin above the excerpt, or go on below it.
  return found.flatMap((token) =>
    token.line >= span.start && token.line + token.lines.length - 1 <= span.end
      ? token
      : byLine(token).filter(({ line }) => line >= span.start && line <= span.end),
  );
}

/** A definition starts after its decorators, so that it is the same row with or without them. */
function startsStatement(code: Code, at: number): boolean {
  const start = code.definitionAround({ start: at, end: at + 1 })?.undecoratedStart ?? -1;
  return at === start || (at > start && code.isAt(at, 'startsStatement'));
}

/** How many blocks and definitions a token is in, less those that it starts. */
function depthAt(code: Code, at: number): number {
  const token = { start: at, end: at + 1 };
  let depth = code.blocksAround(token).filter(({ isFunction }) => !isFunction).length;
  for (let one = code.definitionAround(token); one; one = one.parent) if (one.undecoratedStart < at) depth++;
  return depth;
}

const byLine = ({ line, lines }: Token): Token[] =>
  lines.flatMap((text, at) => (text === '' ? [] : { text, line: line + at, lines: [text] }));

/** A string of many lines is one token. When it was edited, its lines are compared, so that only those edited show. */
function splitIfEdited(own: readonly Token[], other: readonly Token[]): Token[] {
  const unchanged = new Set(other.map(({ text }) => text));
  return own.flatMap((token) => (token.lines.length === 1 || unchanged.has(token.text) ? token : byLine(token)));
}

function inRows(tokens: readonly Token[]): Row[] {
  const rows: Row[] = [];
  for (const { text, line, lines } of tokens) {
    if (line > (rows.at(-1)?.last ?? 0)) rows.push({ first: line, last: line, tokens: [] });
    const row = rows.at(-1) as Row;
    row.tokens.push(text);
    row.last = Math.max(row.last, line + lines.length - 1);
  }
  return rows;
}

/** Each pair of indexes at which both lists have the same item. */
function matches(old: string[], now: string[]): [number, number][] {
  const pairs: [number, number][] = [];
  let [i, j] = [0, 0];
  for (const { added, removed, count } of diffArrays(old, now, { maxEditLength: MAX_DIFFERENCES }) ?? []) {
    if (added) j += count;
    else if (removed) i += count;
    else for (let left = count; left > 0; left--) pairs.push([i++, j++]);
  }
  return pairs;
}

/** The change from the rows at the indexes `from` up to those at `to`. */
function between(old: Rows, now: Rows, from: readonly [number, number], to: readonly [number, number]): Change {
  const [removed, added] = [old.rows.slice(from[0], to[0]), now.rows.slice(from[1], to[1])];
  const after = ({ rows, after }: Rows, own: Row[], index: number): number =>
    own[0] ? own[0].first - 1 : (rows[index - 1]?.last ?? after);
  return { removed, added, oldAfter: after(old, removed, from[0]), newAfter: after(now, added, from[1]) };
}

function changedRows(old: Rows, now: Rows): Change[] {
  const keys = ({ rows }: Rows): string[] => rows.map(({ tokens }) => tokens.join('\n'));
  const changes: Change[] = [];
  let from: [number, number] = [0, 0];
  for (const [i, j] of [...matches(keys(old), keys(now)), [old.rows.length, now.rows.length] as const]) {
    if (i > from[0] || j > from[1]) changes.push(between(old, now, from, [i, j]));
    from = [i + 1, j + 1];
  }
  return changes;
}

/** Leaves out the rows that hold the same tokens, broken into other lines. */
function lessRewrapped(change: Change): Change[] {
  const old = { rows: change.removed, after: change.oldAfter };
  const now = { rows: change.added, after: change.newAfter };
  if (old.rows.length === 0 || now.rows.length === 0) return [change];
  const tokensOf = (rows: Row[]): string[] => rows.flatMap(({ tokens }) => tokens);
  const [oldStarts, newStarts] = [rowStarts(old.rows), rowStarts(now.rows)];
  // The two sides can be cut apart wherever both start a row, next to a token that they share.
  const cuts: [number, number][] = matches(tokensOf(old.rows), tokensOf(now.rows))
    .flatMap(([i, j]) => [0, 1].map((next) => [oldStarts.get(i + next), newStarts.get(j + next)]))
    .filter((cut): cut is [number, number] => !cut.includes(undefined));
  const changes: Change[] = [];
  let [from, open]: [[number, number], [number, number] | null] = [[0, 0], null];
  for (const to of [...cuts, [old.rows.length, now.rows.length] as [number, number]]) {
    const { removed, added } = between(old, now, from, to);
    if (tokensOf(removed).join('\n') !== tokensOf(added).join('\n')) open ??= from;
    else if (open && removed.length > 0) {
      changes.push(between(old, now, open, from));
      open = null;
    }
    from = to;
  }
  return open ? [...changes, between(old, now, open, from)] : changes;
}

/** For each token that starts a row, and for the end: the index of that row. */
function rowStarts(rows: readonly Row[]): Map<number, number> {
  const starts = new Map([[0, 0]]);
  let count = 0;
  for (const [index, { tokens }] of rows.entries()) {
    count += tokens.length;
    starts.set(count, index + 1);
  }
  return starts;
}
