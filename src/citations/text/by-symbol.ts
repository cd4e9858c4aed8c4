// A symbol watches all that it names: each overload, or a property with its setter, and nothing that stands between them.
import type { Fate, Intact, LinesPlace, Origin, Stale, TextPlace, Unresolved } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { bestNamed, segmentsOf } from '../../syntax/names.js';
import type { Span } from '../cited-file.js';
import { placeAt, spanOf } from '../place.js';
import { type CodeFile, offsetsOf, outlineOf, readCodeFile, spanOver } from './code-file.js';
import { isInConflict } from './conflict-markers.js';
import { isData, nameOf } from './definitions.js';
import { withOverrides } from './overrides.js';

const MAX_NAMESAKES_LISTED = 3;

interface Extent {
  lines: Span;
  /** Null when it comes from the outline. */
  definition: Definition | null;
}

export function definitionsNamed(code: Code, symbol: string): Definition[] {
  const segments = segmentsOf(symbol);
  return bestNamed(code.named(segments.at(-1)), segments);
}

const extentOf = ({ file }: CodeFile, definition: Definition): Extent => ({
  lines: spanOver(file, definition.offsets, 'lines'),
  definition,
});

/** All with its qualified name. In C and C++, a prototype only announces a definition. */
function overloadsOf(version: CodeFile, { names, kind }: Definition): Extent[] {
  const { code } = version;
  const all = code?.named(names.at(-1)).filter((one) => one.names.join() === names.join()) ?? [];
  const hasAnnouncements = code?.language.grammar === 'cpp' && all.some(({ isPrototype }) => !isPrototype);
  const isCallable = (one: Definition['kind']): boolean => one === undefined || one === 'prototype';
  return all
    .filter((one) => isCallable(one.kind) === isCallable(kind) && !(hasAnnouncements && one.isPrototype))
    .map((definition) => extentOf(version, definition));
}

function outlined(version: CodeFile, symbol: string): Extent[] {
  const extents = (version.code?.hasErrors ?? true) ? (outlineOf(version)?.extentsOf(symbol) ?? []) : [];
  return extents.map((lines) => ({ lines: { unit: 'lines', ...lines }, definition: null }));
}

function extentsOf(version: CodeFile, symbol: string): Extent[] | Unresolved {
  const found = version.code ? definitionsNamed(version.code, symbol) : [];
  // `steps.run` names that key in each element of the list, whatever the element is called.
  const areKeys = found.length > 0 && found.every(isData);
  if (new Set(found.map((one) => (areKeys ? one.shortNames : one.names).join('.'))).size > 1) {
    const namesakes = found
      .slice(0, MAX_NAMESAKES_LISTED)
      .map((one) => ({ name: nameOf(one), line: spanOver(version.file, one.offsets, 'lines').start }));
    return { kind: 'several', count: found.length, namesakes };
  }
  if (areKeys) return found.map((definition) => extentOf(version, definition));
  const extents = found[0] ? overloadsOf(version, found[0]) : outlined(version, symbol);
  if (extents.length > 0) return extents;
  if (version.unparsed) return { kind: 'unparsed', fault: version.unparsed };
  return { kind: 'undefined', hasErrors: version.code?.hasErrors ?? false };
}

function fromFirstToLast(path: string, spans: readonly Span[]): LinesPlace {
  const start_line = spans.reduce((line, { start }) => Math.min(line, start), Number.POSITIVE_INFINITY);
  return { kind: 'code', path, start_line, end_line: spans.reduce((line, { end }) => Math.max(line, end), 0) };
}

const placeOver = (path: string, extents: readonly Extent[]): LinesPlace =>
  fromFirstToLast(
    path,
    extents.map(({ lines }) => lines),
  );

/** The lines of what a symbol names, from the first of its overloads to the last. */
export async function findDefinition(
  tree: Snapshot,
  path: string,
  symbol: string,
): Promise<LinesPlace | { unresolved: Unresolved }> {
  const version = await readCodeFile(tree, path);
  const extents = version ? extentsOf(version, symbol) : ({ kind: 'not-text' } as const);
  return 'kind' in extents ? { unresolved: extents } : placeOver(path, extents);
}

/** Where the origin's place is not all that the symbol names, it is followed as it stands. */
export async function followSymbol(
  { tree, place }: Origin<LinesPlace>,
  symbol: string,
  to: Snapshot,
  follow: (place: TextPlace) => Promise<Fate<TextPlace>>,
): Promise<Fate<TextPlace>> {
  const old = await readCodeFile(tree, place.path);
  const members = old && extentsOf(old, symbol);
  if (!old || !members || 'kind' in members || !isSameLines(placeOver(place.path, members), place))
    return follow(place);

  const fates = await Promise.all(members.map((member) => follow(placeAt(place.path, spanToFollow(old, member)))));
  const unsettled = fates.find((fate) => !('cited' in fate));
  if (unsettled) return unsettled;
  const intact = fates.filter((fate) => 'now' in fate);
  const stale = fates.find((fate) => fate.state === 'stale');
  const path = intact[0]?.cited.path ?? stale?.cited?.path;
  const now = path === undefined ? null : await readCodeFile(to, path, old);
  if (now === null) return fates[0] as Fate<TextPlace>;

  const landed = intact
    .filter(({ cited }) => cited.path === path)
    .map(({ cited }) => spanOf({ kind: 'code', ...cited }));
  const found = new Set(landed.flatMap(numbersOf));
  const extents = extentsNow(now, symbol, members[0]?.definition ?? null, found);
  // A second `def may` is no overload of the first. That it now overrides the first is a cause, and no edit.
  const isOverride = ({ definition }: Extent): boolean =>
    members.length === 1 && !!now.code && !!definition && withOverrides(now.code, definition).length > 1;
  const newcomer = newcomersAmong(extents, members, found).find((one) => !isOverride(one));
  if (landed.length === members.length && !newcomer) return merged(intact, fromFirstToLast(now.path, landed), place);

  const whole = extents.length > 0 ? placeOver(now.path, extents) : null;
  const edited = (at: LinesPlace): Stale<TextPlace> => {
    const { kind: _kind, ...cited } = at;
    return { state: 'stale', loss: { kind: 'edited' }, cited };
  };
  const fate = stale ?? edited(newcomer ? placeOver(now.path, [newcomer]) : fromFirstToLast(now.path, landed));
  if (fate.state !== 'stale' || fate.loss.kind === 'commented-out') return fate;
  const { successor, ...rest } = fate;
  if (whole) {
    const successor = !isInConflict(now.file, whole) && { successor: whole };
    // Nothing was lost, so the diff has only lost track of what was edited.
    if (fate.isGap && extents.length >= members.length) return { ...edited(whole), ...successor };
    const isUnclear = fate.loss.kind === 'deleted' || fate.loss.kind === 'edited-or-deleted';
    return { ...rest, ...(isUnclear && { loss: { kind: 'edited' } }), ...successor };
  }
  // It has another name now, or none.
  return successor && fate.cited && members.length === 1
    ? { ...rest, successor: { kind: 'code', ...fate.cited } }
    : rest;
}

const isSameLines = (a: LinesPlace, b: LinesPlace): boolean =>
  a.path === b.path && a.start_line === b.start_line && a.end_line === b.end_line;

/** A definition that shares its lines with others, as in `{ "a": 1, "b": 2 }`, is followed by its characters. */
function spanToFollow({ code, file }: CodeFile, { lines, definition }: Extent): Span {
  if (!code || !definition || code.definitionOf(definition) !== definition) return lines;
  const { start, end } = code.overlapping(offsetsOf(file, lines));
  const isAlone =
    start === definition.start &&
    (end === definition.end || (end === definition.end + 1 && code.texts[end - 1] === ','));
  return isAlone ? lines : spanOver(file, definition.offsets, 'characters');
}

/** What the symbol names now, under the name of the class that its members are in now. */
function extentsNow(now: CodeFile, symbol: string, was: Definition | null, found: ReadonlySet<number>): Extent[] {
  const isLanded = ({ offsets }: Definition): boolean =>
    numbersOf(spanOver(now.file, offsets, 'lines')).every((line) => found.has(line));
  const namesakes = was && now.code ? now.code.named(was.names.at(-1)).filter(isLanded) : [];
  const named = namesakes.find((one) => nameOf(one) === nameOf(was ?? one)) ?? namesakes[0] ?? was;
  const extents = named && !isData(named) ? overloadsOf(now, named) : extentsOf(now, symbol);
  return 'kind' in extents || extents.length === 0 ? outlined(now, symbol) : extents;
}

const numbersOf = ({ start, end }: Span): number[] =>
  Array.from({ length: end - start + 1 }, (_, index) => start + index);

/** Those that are not on the lines where the members were found. In an outline, one that has grown counts too. */
function newcomersAmong(extents: readonly Extent[], members: readonly Extent[], found: ReadonlySet<number>): Extent[] {
  const newcomers = extents.filter(({ lines, definition }) => {
    const areFound = numbersOf(lines).map((line) => found.has(line));
    return definition === null && members[0]?.definition === null ? areFound.includes(false) : !areFound.includes(true);
  });
  // A new one may share the line of a member.
  return newcomers.length > 0 || !members[0]?.definition ? newcomers : extents.slice(members.length);
}

function merged(fates: readonly Intact<TextPlace>[], now: LinesPlace, old: LinesPlace): Intact<TextPlace> {
  const isReformatted = fates.some(({ state }) => state === 'reformatted');
  const { kind: _kind, ...cited } = now;
  return {
    ...fates.find(({ besideChange }) => besideChange),
    ...fates.find(({ caveats }) => caveats),
    state: isReformatted ? 'reformatted' : isSameLines(now, old) ? 'holds' : 'moved',
    now,
    cited,
  };
}
