// Whether edited code differs only in its types, its names or its logging.
import { remember } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { MinorEdit } from '../../model/fate.js';
import { wholeLines } from '../text/code-file.js';
import { withoutLogging } from './logging.js';
import { matchAt, renamesBetween } from './renames.js';
import { isControl, isStatement } from './shapes.js';
import { type Change, isDefinition, lineage, type Piece } from './source.js';
import {
  edgesOf,
  hasOtherCode,
  WITHOUT_LOGGING,
  WITHOUT_MINOR,
  WITHOUT_NOTHING,
  WITHOUT_TYPES,
  type Word,
  wordsIn,
} from './words.js';

/** Replaced lines are not searched when they have more words than this many times the excerpt's, plus a few. */
const MAX_SEARCHED = { times: 10, plus: 2000 };

/** The least that has to be set aside comes first. */
const LENIENCIES = [
  { kinds: [], without: WITHOUT_NOTHING },
  { kinds: ['types'], without: WITHOUT_TYPES },
  { kinds: ['logging'], without: WITHOUT_LOGGING },
  { kinds: ['types', 'logging'], without: WITHOUT_MINOR },
] as const;

/** Empty when the two do not differ, or differ in more. */
export function minorEditsOf(change: Change): MinorEdit[] {
  const { old, now } = change;
  if (!isInSamePlace(old, now)) return [];
  for (const { kinds, without } of LENIENCIES) {
    const [was, is] = [wordsIn(old.source, old, without), wordsIn(now.source, now, without)];
    const renamed = renamesBetween(was, is, change);
    if (renamed === null) continue;
    // An excerpt that is only a log line, or only a type, is about that.
    if (
      !was.some(({ text }) => /\w/.test(text)) ||
      (kinds.at(-1) === 'logging' && !hasOtherCode(old.source, old)) ||
      !hasSameEnds(was, is)
    )
      return [];
    const edits: MinorEdit[] = kinds.map((kind) => ({ kind, names: kind === 'types' ? changedTypes(old, now) : [] }));
    return renamed.length > 0 ? [...edits, { kind: 'rename', names: renamed }] : edits;
  }
  return [];
}

/** The one part of `change.now` that has the excerpt's code, minor edits aside. */
export function findEdited(change: Change, isByLines: boolean): Piece | null {
  const { old, now } = change;
  const [was, is] = [wordsIn(old.source, old), wordsIn(now.source, now)];
  if (was.length === 0 || is.length > was.length * MAX_SEARCHED.times + MAX_SEARCHED.plus) return null;
  // What replaced a log line at its edge may be other code, and a whole definition is followed as a whole.
  if (isDefinition(old) || edgesOf(old)?.some((edge) => lineage(edge).some((node) => withoutLogging(old.source, node))))
    return null;
  const found: Range[] = [];
  for (let at = 0; at < is.length && found.length < 2; at++) {
    const last = is[(matchAt(was, is, at, change)?.end ?? 0) - 1];
    if (last) found.push({ start: (is[at] as Word).start, end: last.end });
  }
  const [only, other] = found;
  return only && !other ? { source: now.source, ...(isByLines ? wholeLines(now.source.file, only) : only) } : null;
}

/** In the same definition and in blocks of the same kinds. Their conditions are graded later. */
function isInSamePlace(old: Piece, now: Piece): boolean {
  const placeOf = (piece: Piece): string => {
    const { source } = piece;
    const first = wordsIn(source, piece)[0]?.node ?? source.root;
    const blocks = lineage(first).filter(
      ({ parent }) => parent && (isControl(source, parent) || source.language.functions(parent)),
    );
    const name = source.code.definitionAround(source.code.overlapping(piece))?.names.at(-1);
    return [
      name,
      ...blocks.map(
        ({ parent, field }) => `${parent?.type} ${field === 'alternative' || field === 'consequence' ? field : ''}`,
      ),
    ].join();
  };
  return (!isDefinition(old) || isDefinition(now)) && placeOf(old) === placeOf(now);
}

/** `check(user)` is not the start of `check(user).catch(ignore)`. */
function hasSameEnds(was: Word[], is: Word[]): boolean {
  const isAtEdge = (word: Word | undefined, edge: 'start' | 'end'): boolean => {
    const statement = word && lineage(word.node).find((node) => isStatement(word.source, node));
    if (!statement) return true;
    const rest =
      edge === 'start' ? { start: statement.start, end: word.start } : { start: word.end, end: statement.end };
    return wordsIn(word.source, rest).length === 0;
  };
  return (
    isAtEdge(was[0], 'start') === isAtEdge(is[0], 'start') && isAtEdge(was.at(-1), 'end') === isAtEdge(is.at(-1), 'end')
  );
}

/** Words of an annotation that name no type. */
const NO_TYPE = /^(?:as|cast|satisfies|t|typing|Union)$/;

/** The names in the types that differ. `Optional[List]` and `list | None` are one type. */
function changedTypes(old: Piece, now: Piece): string[] {
  const [was, is] = [typesIn(old), typesIn(now)];
  const spelt = (names: string[] = []): string =>
    names
      .map((name) => name.replace('Optional', 'None').toLowerCase())
      .sort()
      .join();
  const places = [...new Set([...was.keys(), ...is.keys()])].filter((at) => spelt(was.get(at)) !== spelt(is.get(at)));
  return [...new Set(places.flatMap((at) => [was.get(at) ?? [], is.get(at) ?? []].flat()))];
}

/** The names of each type, by the number of words of code before it. */
function typesIn(piece: Piece): Map<number, string[]> {
  const code = wordsIn(piece.source, piece);
  const kept = new Set(wordsIn(piece.source, piece, WITHOUT_TYPES).map(({ start }) => start));
  const types = new Map<number, string[]>();
  for (const { start, text } of wordsIn(piece.source, piece, WITHOUT_NOTHING).filter((word) => !kept.has(word.start))) {
    const names =
      text
        .replace(/^\?$/, 'Optional')
        .match(/[\p{L}_][\p{L}\p{N}_]*/gu)
        ?.filter((name) => !NO_TYPE.test(name)) ?? [];
    remember(
      types,
      firstIndex(code.length, (at) => (code[at] as Word).start > start),
      () => [],
    ).push(...names);
  }
  return types;
}
