import { once, remember } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import type { Tokens } from '../../syntax/tokens.js';
import type { Allowance } from '../budget.js';
import type { CitedFile } from '../cited-file.js';
import { PositionIndex } from '../position-index.js';

/** A text as a sequence of lines, UTF-16 code units or tokens, so that one search serves them all. */
export interface Sequence {
  length: number;
  /** How many neighbouring units are compared each way, and how many must match to tell a copy from its twins. */
  neighbours: { reach: number; needed: number };
  /** Equal for equal units. */
  codeAt(position: number): number;
  slice(start: number, end: number): string;
}

export interface Part extends Range {
  of: Sequence;
}

/** Starts worth comparing with an excerpt, and at most how many there are. */
export interface Candidates {
  count: number;
  starts: Iterable<number>;
}

/** An index takes four bytes for each unit. */
const MAX_INDEXED_UNITS = 2 ** 25;
const RUN_LENGTHS = [12, 4];
const RUNS_TRIED = 256;
/** To try this many starts costs less than to index a file. */
const FEW_STARTS = 100;
const CHARACTERS_PER_COMPARISON = 1024;

function mix(hash: number, code: number): number {
  const mixed = Math.imul(hash ^ code, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashOf(text: string, start: number, end: number): number {
  let hash = 1;
  for (let at = start; at < end; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

export function characterSequence(text: string): Sequence {
  return {
    length: text.length,
    neighbours: { reach: 200, needed: 12 },
    codeAt: (at) => text.charCodeAt(at),
    slice: (start, end) => text.slice(start, end),
  };
}

export function lineSequence(file: CitedFile): Sequence {
  let codes: Int32Array | undefined;
  const codeOf = (line: number): number => hashOf(file.text, file.offsetOfLine(line), file.offsetOfLine(line + 1) - 1);
  return {
    length: file.lineCount,
    neighbours: { reach: 10, needed: 3 },
    codeAt(line) {
      codes ??= new Int32Array(file.lineCount).map((_, index) => codeOf(index));
      return codes[line] ?? 0;
    },
    slice: (start, end) => file.lines(start, end),
  };
}

export function tokenSequence(tokens: Tokens): Sequence {
  const codes = once(() => new Int32Array(tokens.texts.map((text) => hashOf(text, 0, text.length))));
  return {
    length: tokens.length,
    neighbours: { reach: 200, needed: 3 },
    codeAt: (at) => codes()[at] ?? 0,
    slice: (start, end) => tokens.slice(start, end),
  };
}

function keyOfRun(sequence: Sequence, start: number, length: number): number {
  let key = 1;
  for (let at = start; at < start + length; at++) key = mix(key, sequence.codeAt(at));
  return key;
}

const indexesOfSequence = new WeakMap<Sequence, Map<number, PositionIndex>>();

/** The `possible` starts, or those where `target` has the excerpt's rarest run of units, whichever are fewer. */
export function candidatesIn(
  target: Sequence,
  excerpt: Part,
  possible = startsIn({ start: 0, end: target.length }),
): Candidates {
  if (possible.count <= FEW_STARTS) {
    const first = excerpt.of.slice(excerpt.start, excerpt.start + 1);
    const starts = [...possible.starts].filter(
      (at) => at >= 0 && at < target.length && target.slice(at, at + 1) === first,
    );
    return { count: starts.length, starts };
  }
  if (target.length > MAX_INDEXED_UNITS) return possible;
  const run = RUN_LENGTHS.find((length) => length <= lengthOf(excerpt)) ?? 1;
  const index = remember(
    remember(indexesOfSequence, target, () => new Map()),
    run,
    () => new PositionIndex(Math.max(target.length - run + 1, 0), (start) => keyOfRun(target, start, run)),
  );
  let rarest = { lead: 0, key: 0, count: Number.POSITIVE_INFINITY };
  const lastLead = lengthOf(excerpt) - run;
  for (let lead = 0; lead <= lastLead && rarest.count > 1; lead += Math.ceil((lastLead + 1) / RUNS_TRIED)) {
    const key = keyOfRun(excerpt.of, excerpt.start + lead, run);
    if (index.count(key) < rarest.count) rarest = { lead, key, count: index.count(key) };
  }
  if (possible.count < rarest.count) return possible;
  return { count: rarest.count, starts: lessBy(index.positions(rarest.key), rarest.lead) };
}

export const startsIn = (range: Range): Candidates => ({ count: lengthOf(range), starts: positionsIn(range) });

function* positionsIn({ start, end }: Range): Generator<number> {
  for (let position = start; position < end; position++) yield position;
}

function* lessBy(positions: Iterable<number>, lead: number): Generator<number> {
  for (const position of positions) yield position - lead;
}

function comparisonsFor(text: string): number {
  return 1 + Math.floor(text.length / CHARACTERS_PER_COMPARISON);
}

/** The candidates where `target` has exactly the excerpt's text. Ends early when the allowance is spent. */
export function* copiesAmong(
  candidates: Candidates,
  target: Sequence,
  excerpt: Part,
  allowance: Allowance,
): Generator<Range> {
  const text = excerpt.of.slice(excerpt.start, excerpt.end);
  for (const start of candidates.starts) {
    if (!allowance.take(comparisonsFor(text))) return;
    const end = start + lengthOf(excerpt);
    if (start >= 0 && end <= target.length && target.slice(start, end) === text) yield { start, end };
  }
}
