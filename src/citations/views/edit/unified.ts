// Writes what differs between two excerpts as a unified diff that is safe to quote.
import type { Origin, ValuePlace } from '../../../model/fate.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { REDACTED } from '../../../text/credentials.js';
import { clipped } from '../../../text/plain.js';
import { CitedFile, readCited } from '../../cited-file.js';
import { readExcerpt } from '../../excerpt.js';
import { describePosition, spanOf } from '../../place.js';
import { type CodeExcerpt, linesOver, readCodeFile } from '../../text/code-file.js';
import { type Change, changesBetween, changesNear, changesWith, type Row, wholeOf } from './changes.js';
import { alsoHiding, quotedLine } from './hide.js';
import { isSecretFile, namesSecret } from './secret-lines.js';

const CONTEXT_LINES = 2;
const MAX_QUOTED_LINE = 500;
/** The lines of a function that are shown on each side of an excerpt, and the lines when it is in none. */
const LINES_AROUND = { inDefinition: 30, elsewhere: 3 };

export interface Edit {
  /** Each starts with `@@`, a space, `-` or `+`. */
  lines: string[];
  /** The tokens of the changed lines, with nothing hidden. They are never printed. */
  removed: string[];
  added: string[];
  /** Some or all of it is in a file of secrets or on a line of a finding about one, and is left out. */
  isWithheld: boolean;
}

/** Whether a finding says that a line with this text holds a secret. */
export type IsSecret = (line: string) => boolean;

const WITHHELD: Edit = { lines: [], removed: [], added: [], isWithheld: true };

/** One side of an edit: some lines of a file, or a value written out. */
interface Side extends CodeExcerpt {
  /** For a value: where it is, and whether that place is one for secrets. */
  value?: { position: string; isSecret: boolean };
}

const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
const linesIn = (rows: readonly Row[]): number[] => rows.flatMap(({ first, last }) => range(first, last));
const rawLine = ({ file }: Side, line: number): string => file.lines(line - 1, line);

async function sideOf(origin: Origin | Lacking | null, isSecret: IsSecret): Promise<Side | null> {
  if (!origin || 'path' in origin) return null;
  const { tree, place } = origin;
  if (place.kind === 'artifact') return valueAt({ tree, place }, isSecret);
  const version = await readCodeFile(tree, place.path);
  return version && { ...version, span: linesOver(version.file, spanOf(place)) };
}

async function valueAt({ tree, place }: Origin<ValuePlace>, isSecretLine: IsSecret): Promise<Side | null> {
  const [excerpt, source] = await Promise.all([readExcerpt(tree, place), readCited(tree, place.path, place.encoding)]);
  if (excerpt.state !== 'found' || 'unreadable' in source) return null;
  const value: unknown = JSON.parse(excerpt.text);
  // A notebook's cell is one string, or a list of its lines.
  const isLines = Array.isArray(value) && value.length > 0 && value.every((one) => typeof one === 'string');
  const text = isLines && place.path.endsWith('.ipynb') ? value.join('') : value;
  const file = new CitedFile(typeof text === 'string' && text.includes('\n') ? text : JSON.stringify(value, null, 2));
  const position = describePosition(place);
  // In a table, a column of secrets says nothing of the other columns.
  const { start_line, end_line } = excerpt.cited;
  const isNextToName = /\.[ct]sv$/i.test(place.path)
    ? namesSecret(source.lines(start_line - 1, start_line))
    : quotedLine({ path: place.path, file: source, code: null }, start_line).hidden.length > 0;
  const isFound = source
    .lines(start_line - 1, end_line)
    .split('\n')
    .some(isSecretLine);
  const isSecret = namesSecret(position) || isNextToName || isFound;
  const span = { unit: 'lines', start: 1, end: file.lineCount } as const;
  return { path: `${place.path}.json`, file, code: null, span, value: { position, isSecret } };
}

/** The file that lines are new in, or gone from. */
export interface Lacking {
  tree: Snapshot;
  path: string;
}

/**
 * `isElsewhere` says whether the edit is outside the excerpt's own tokens, as a new `if` around it is.
 * A null side has neither the lines nor their file.
 */
export async function editBetween(
  from: Origin | Lacking | null,
  to: Origin | Lacking | null,
  isElsewhere: 'no' | 'maybe' | 'yes',
  isSecret: IsSecret,
): Promise<Edit> {
  if ([from, to].some((one) => one && isSecretFile(('place' in one ? one.place : one).path))) return WITHHELD;
  const [old, now] = await Promise.all([sideOf(from, isSecret), sideOf(to, isSecret)]);
  if (old && now) {
    const own = isElsewhere === 'yes' ? [] : changesBetween(old, now);
    return editOf(own.length === 0 && isElsewhere !== 'no' ? changesNear(old, now) : own, old, now, isSecret);
  }
  const [excerpt, lacking] = old ? [old, to] : [now, from];
  const other = lacking && 'path' in lacking && !excerpt?.value && (await readCodeFile(lacking.tree, lacking.path));
  const changes = excerpt && other ? changesWith(excerpt, old ? 'removed' : 'added', other) : [];
  if (!excerpt || !other || changes.length === 0) return editOf(changesBetween(old, now), old, now, isSecret);
  const [before, after] = old ? [old, other] : [other, excerpt];
  return editOf(changes, wholeOf(before), wholeOf(after), isSecret);
}

function editOf(changes: readonly Change[], old: Side | null, now: Side | null, isSecret: IsSecret): Edit {
  // What replaces a secret may well be one.
  const hasSecret = (side: Side | null, rows: Row[]) => side && linesIn(rows).some((at) => isSecret(rawLine(side, at)));
  if (changes.some((one) => hasSecret(old, one.removed) || hasSecret(now, one.added))) return WITHHELD;
  const tokens = (side: 'removed' | 'added') => changes.flatMap((one) => one[side].flatMap((row) => row.tokens));
  return {
    lines: unified(changes, old, now, isSecret),
    removed: tokens('removed'),
    added: tokens('added'),
    isWithheld: false,
  };
}

/** The lines of the new side that may stand as context: the excerpt's, and those next to it that are as they were. */
function contextBounds(old: Side | null, now: Side | null): [first: number, last: number] {
  // With one side, nothing shows that the lines around it stayed.
  if (!old || !now) return [(now ?? old)?.span.start ?? 0, (now ?? old)?.span.end ?? 0];
  const reach = (edge: 'start' | 'end', step: number): number => {
    const isSame = (by: number): boolean => {
      const [was, is] = [old.span[edge] + by * step, now.span[edge] + by * step];
      const exists = was >= 1 && is >= 1 && was <= old.file.lineCount && is <= now.file.lineCount;
      return exists && rawLine(old, was).trim() === rawLine(now, is).trim();
    };
    let by = 0;
    while (by < CONTEXT_LINES && isSame(by + 1)) by++;
    return now.span[edge] + by * step;
  };
  return [reach('start', -1), reach('end', 1)];
}

function quoting(sides: readonly [Side | null, number[]][], isSecret: IsSecret): (side: Side, line: number) => string {
  const isSecretValue = sides.some(([side]) => side?.value?.isSecret);
  const elsewhere = alsoHiding(sides.flatMap(([side, lines]) => (side ? lines.map((at) => quotedLine(side, at)) : [])));
  return (side, line) =>
    isSecretValue || isSecret(rawLine(side, line)) ? REDACTED : elsewhere(quotedLine(side, line).text);
}

function unified(changes: readonly Change[], old: Side | null, now: Side | null, isSecret: IsSecret): string[] {
  const shown = now ?? old;
  if (!shown) return [];
  const startOf = (one: Change): number => (now ? one.newAfter : one.oldAfter) + 1;
  const endOf = (one: Change): number => (now ? one.added : one.removed).at(-1)?.last ?? startOf(one) - 1;
  const near = (after: number, rows: Row[]): number[] =>
    range(Math.max(after - CONTEXT_LINES, 1), (rows.at(-1)?.last ?? after) + CONTEXT_LINES);
  const quote = quoting(
    [
      [old, changes.flatMap((one) => near(one.oldAfter, one.removed))],
      [now, changes.flatMap((one) => near(one.newAfter, one.added))],
    ],
    isSecret,
  );
  const marked = (mark: string, side: Side | null, lines: number[]): string[] =>
    side ? lines.map((line) => mark + quote(side, line)) : [];

  const hunks: Change[][] = [];
  for (const [at, change] of changes.entries()) {
    const previous = changes[at - 1];
    if (previous && startOf(change) - endOf(previous) <= 2 * CONTEXT_LINES + 1) hunks.at(-1)?.push(change);
    else hunks.push([change]);
  }
  const [lowest, highest] = contextBounds(old, now);
  const isText = (line: number): boolean => rawLine(shown, line).trim() !== '';
  return hunks.flatMap((hunk) => {
    const [first, last] = [hunk[0] as Change, hunk.at(-1) as Change];
    const above = range(Math.max(startOf(first) - CONTEXT_LINES, lowest), startOf(first) - 1);
    const below = range(endOf(last) + 1, Math.min(endOf(last) + CONTEXT_LINES, highest));
    const leading = above.filter((_, at) => above.slice(0, at + 1).some(isText));
    const body = hunk.flatMap((one, at) => [
      ...marked(' ', shown, at === 0 ? leading : range(endOf(hunk[at - 1] as Change) + 1, startOf(one) - 1)),
      ...marked('-', old, linesIn(one.removed)),
      ...marked('+', now, linesIn(one.added)),
    ]);
    const lines = [...body, ...marked(' ', shown, below.slice(0, below.findLastIndex(isText) + 1))];
    const extent = (after: number, other: string): string =>
      `${Math.max(after + 1 - leading.length, 1)},${lines.filter((line) => line[0] !== other).length}`;
    const numbers = `-${old ? extent(first.oldAfter, '+') : '0,0'} +${now ? extent(first.newAfter, '-') : '0,0'}`;
    return [shown.value ? `@@ ${shown.value.position} @@` : `@@ ${numbers} @@ ${shown.path}`, ...lines];
  });
}

export interface Quoted {
  /** Numbered, and safe to quote. */
  lines: string[];
  /** With nothing hidden. It is never printed. */
  text: string;
}

/** An excerpt as it is now. What the old excerpt hides is hidden here too. Null for a file of secrets, and where a secret was edited. */
export async function quoted(
  to: Origin,
  from: Origin | null,
  extent: 'alone' | 'in its function',
  isSecret: IsSecret,
): Promise<Quoted | null> {
  const [old, now] = await Promise.all([sideOf(from, isSecret), sideOf(to, isSecret)]);
  if (!now || [from, to].some((one) => one && isSecretFile(one.place.path))) return null;
  const { code, file, span } = now;
  const wasSecret = old
    ? range(old.span.start, old.span.end)
        .map((at) => rawLine(old, at))
        .filter(isSecret)
    : [];
  if (wasSecret.some((line) => !file.text.includes(line))) return null;
  const offsets = { start: file.offsetOfLine(span.start - 1), end: file.offsetOfLine(span.end) - 1 };
  const definition = code?.definitionAround(code.overlapping(offsets))?.offsets;
  const [start, end] = definition ? [definition.start, definition.end].map((at) => file.characterAtOffset(at)) : [];
  const whole = start === undefined || end === undefined ? null : linesOver(file, { unit: 'characters', start, end });
  const reach = extent === 'alone' ? 0 : whole ? LINES_AROUND.inDefinition : LINES_AROUND.elsewhere;
  const first = Math.min(span.start, Math.max(span.start - reach, whole?.start ?? 1));
  const last = Math.max(span.end, Math.min(span.end + reach, whole?.end ?? file.lineCount));
  const quote = quoting(
    [
      [old, old ? range(old.span.start, old.span.end) : []],
      [now, range(first, last)],
    ],
    isSecret,
  );
  const width = String(last).length;
  return {
    lines: range(first, last).map((line) =>
      `${String(line).padStart(width)} | ${clipped(quote(now, line), MAX_QUOTED_LINE).replaceAll('\t', '    ')}`.trimEnd(),
    ),
    text: file.lines(first - 1, last),
  };
}
