// The edit behind a citation that is in doubt: which two texts to compare, and how much of the difference to show.
import { once } from '../../collections/memo.js';
import { isIntact, type Origin, type Place, type Status } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Files } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { counted } from '../../text/phrases.js';
import { clipped, plainText } from '../../text/plain.js';
import { watchedPlace } from '../follow.js';
import type { BaseEntry, Entry, Standing } from '../ledger/entry.js';
import { originOf, textMeantBy } from '../ledger/source.js';
import { targetKey } from '../place.js';
import { citedOf, isInDoubt, placeNow } from '../status.js';
import type { Edit, IsSecret } from './edit/index.js';

export type { Edit };

/** How much of an edit is shown. */
export const IN_REPORT = { changedLines: 12, lineLength: 200 };
export const WHOLE = { changedLines: Infinity, lineLength: 2000 };

/** A line replaces one within this many lines of the diff. */
const NEARBY = 12;
const AROUND_THE_CODE = new Set(['nesting', 'commented-out', 'in-comment-or-string', 'uncommented']);
const FILLER = new Set(['a', 'an', 'the', 'of', 'to', 'is', 'in', 'it', 'as', 'for', 'with', 'from']);

export const differ = once(() => import('./edit/index.js'));

/** What became of text since some snapshot. */
export interface Since {
  tree: Snapshot;
  /** Null for a whole file, which has no text to compare. */
  text: Origin | null;
  status: Status;
}

/** Since the text was cited. Null when no commit has it. */
export async function sinceCited(standing: Standing, status: Status, side: Files): Promise<Since | null> {
  if (standing.source === null || standing.source.drift?.state === 'stale') return null;
  const [{ tree }, text] = await Promise.all([originOf(standing.source, side), textMeantBy(standing, side)]);
  return { tree, text, status };
}

/** Since the base of the change. `status` is that of the step. */
export async function sinceBase(before: BaseEntry, status: Status, base: Files): Promise<Since> {
  const place = watchedPlace(before.status, before.citation);
  const source = place ? { commit: base.tree.commit, place } : null;
  return { tree: base.tree, text: await textMeantBy({ ...before, source }, base), status };
}

/** All that an acceptance would vouch for, which may be more than this change did. */
export async function sinceVouchedFor(entry: Entry, side: Files, base: Files | null): Promise<Since | null> {
  const { before, doubt, status } = entry;
  const step = base && before && doubt ? await sinceBase(before, doubt, base) : null;
  const isAllInStep = step && isIntact(status) && !isInDoubt((before as BaseEntry).status);
  return isAllInStep ? step : ((await sinceCited(entry, status, side)) ?? step);
}

const linesAt = (tree: Snapshot, cited: Cited): Origin => ({ tree, place: { kind: 'code', ...cited } });

/** Where the text is now, or else whatever took its lines. */
export function placeShown(status: Status): Place | null {
  const [place, cited] = [placeNow(status), citedOf(status)];
  if (place && place.kind !== 'path') return place;
  return cited && !(status.state === 'stale' && status.isGap) ? { kind: 'code', ...cited } : null;
}

/**
 * The edit of the text, and those of its causes. `place` is where the text is said to be now, if not where it went.
 * Null when there is nothing to compare.
 */
export async function editSince(
  { tree, text, status }: Since,
  head: Snapshot,
  isSecret: IsSecret,
  place?: Place | null,
): Promise<Edit | null> {
  const causes = (isIntact(status) && status.causes) || [];
  if (causes.length === 0 && !text) return null;
  const { editBetween } = await differ();
  const cited = citedOf(status);
  const oldPathOf = (path: string): string => (path === cited?.path && text ? text.place.path : path);
  const edits = causes.map((cause) => {
    const from = cause.before ? linesAt(tree, cause.before) : { tree, path: oldPathOf(cause.cited.path) };
    const to = cause.change === 'removed' ? { tree: head, path: cause.cited.path } : linesAt(head, cause.cited);
    return editBetween(from, to, 'maybe', isSecret);
  });
  const went = placeShown(status);
  const now = place ?? went;
  const isRepointed = now !== null && (went === null || targetKey(now) !== targetKey(went));
  if (text && (causes.length === 0 || isRepointed)) {
    const isComparable = now && (now.kind === 'artifact') === (text.place.kind === 'artifact');
    const loss = status.state === 'stale' && !isRepointed ? status.loss.kind : null;
    const isElsewhere = loss === null ? 'no' : AROUND_THE_CODE.has(loss) ? 'yes' : 'maybe';
    const to = isComparable ? { tree: head, place: now } : cited && { tree: head, path: cited.path };
    edits.push(editBetween(text, to, isElsewhere, isSecret));
  }
  return joined(await Promise.all(edits));
}

/** Two causes may be one edit. */
function joined(edits: readonly Edit[]): Edit {
  const distinct = [...new Map(edits.map((edit) => [edit.lines.join('\n'), edit])).values()];
  const all = (member: 'lines' | 'removed' | 'added'): string[] => distinct.flatMap((edit) => edit[member]);
  return {
    lines: all('lines'),
    removed: all('removed'),
    added: all('added'),
    isWithheld: edits.some((edit) => edit.isWithheld),
  };
}

/** `maxRetries` has the words `max` and `retry`, and `1_000` is the number that a statement writes as `1,000`. */
function wordsIn(text: string): string[] {
  const split = text
    .replace(/\0.*/g, '')
    .replace(/(?<=\d)[_,](?=\d{3})/g, '')
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
  const words = split.toLowerCase().match(/\p{L}+|\d+(?:\.\d+)?/gu) ?? [];
  return words
    .filter((word) => !FILLER.has(word))
    .map((word) => word.replace(/(?<=...)ies$/, 'y').replace(/(?<=...)s$/, ''));
}

/** The code was deleted, or the edit adds or removes a word or a number of a statement. */
export function isSuspect(status: Status, edit: Edit | null, statements: readonly string[]): boolean {
  if (status.state === 'stale' && (!placeShown(status) || /deleted|gone/.test(status.loss.kind))) return true;
  const balance = new Map<string, number>();
  for (const word of edit?.added.flatMap(wordsIn) ?? []) balance.set(word, (balance.get(word) ?? 0) + 1);
  for (const word of edit?.removed.flatMap(wordsIn) ?? []) balance.set(word, (balance.get(word) ?? 0) - 1);
  return statements.flatMap(wordsIn).some((word) => balance.get(word));
}

const isChanged = (line: string): boolean => line[0] === '-' || line[0] === '+';

/** The lines of a diff, safe to print. When some are left out, the last line counts them. */
export function editLines({ lines }: Edit, { changedLines, lineLength }: typeof IN_REPORT): string[] {
  const changed = lines.flatMap((line, at) => (isChanged(line) ? at : []));
  const kept = new Set(fairShare(changed, lines, changedLines));
  const end = kept.size === changed.length ? lines.length : ([...kept].at(-1) as number) + 1;
  const shown = lines.slice(0, end).filter((line, at) => !isChanged(line) || kept.has(at));
  const rest = changed.length - kept.size;
  return [
    ...shown.map((line, at) =>
      plainText(
        shortened(line, shown.slice(Math.max(at - NEARBY, 0), at + NEARBY), lineLength).replaceAll('\t', '    '),
      ),
    ),
    ...(rest > 0 ? [`… and ${counted(rest, 'more changed line')}`] : []),
  ];
}

/** The first `most`. Where that would end inside a replacement, its old and its new lines share the room that is left. */
function fairShare(changed: readonly number[], lines: readonly string[], most: number): readonly number[] {
  const cut = changed[most];
  if (cut === undefined) return changed;
  const start = lines.findLastIndex((line, at) => at < cut && !isChanged(line)) + 1;
  const end = lines.findIndex((line, at) => at > cut && !isChanged(line));
  const earlier = changed.filter((at) => at < start);
  const withMark = (mark: string) =>
    changed.filter((at) => at >= start && (end === -1 || at < end) && lines[at]?.[0] === mark);
  const room = most - earlier.length;
  const removed = withMark('-').slice(0, Math.max(Math.ceil(room / 2), room - withMark('+').length));
  return [...earlier, ...removed, ...withMark('+').slice(0, room - removed.length)];
}

/** A long line is cut around the place where it leaves the line that it replaces. */
function shortened(line: string, lines: readonly string[], length: number): string {
  if (line.length <= length) return line;
  const others = isChanged(line) ? lines.filter((other) => isChanged(other) && other[0] !== line[0]) : [];
  const shared = others.reduce((most, other) => {
    let at = 1;
    while (at < line.length && line[at] === other[at]) at++;
    return Math.max(most, at);
  }, 0);
  const start = shared < length * 0.75 ? 1 : shared - length / 2;
  return clipped(`${line[0]}${start > 1 ? '…' : ''}${line.slice(start)}`.toWellFormed(), length);
}
