// Finds an element of a list in the list's later version, edited or not.

import { once, remember, remembered } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import { sameJson } from '../../json/equal.js';
import { valueAt } from '../../json/pointer.js';
import { isContainer, type Json, type JsonObject } from '../../model/json.js';
import type { DiffLines } from '../line-diff.js';
import { ListChange, type ReplacedItems, replacementOf } from './list-change.js';
import { areCells, cellsById, sourceOf } from './notebook.js';
import { RowIdentity } from './row-identity.js';

/** In a larger replacement, an edited text is not looked for by its words. */
const MAX_TEXTS_COMPARED = 1000;

/** `cited` is the path of the cited value within the element. Null when the element is gone. */
type Follower = (index: number, cited: readonly string[]) => Promise<number | null>;

const followersFrom = new WeakMap<Json[], WeakMap<Json[], Follower>>();

export function followElement(before: Json[], after: Json[], index: number, cited: readonly string[], diff: DiffLines) {
  const followers = remember(followersFrom, before, () => new WeakMap());
  const follower = remember(followers, after, () =>
    areCells(before) && areCells(after) ? cellFollower(before, after, diff) : elementFollower(before, after, diff),
  );
  return follower(index, cited);
}

/** By its id; else by its source, among the cells that no id accounts for. */
function cellFollower(before: JsonObject[], after: JsonObject[], diff: DiffLines): Follower {
  const byId = cellsById(before, after);
  const taken = new Set(before.map(({ id }) => byId.get(id)));
  // A cell that its id accounts for is compared by that id, so it is never taken for another with an equal source.
  const lineOf = (cell: JsonObject, isTaken: boolean): string =>
    JSON.stringify(isTaken ? [cell.id] : [cell.cell_type, sourceOf(cell)]);
  const change = once(() =>
    ListChange.of(
      before.map((cell) => lineOf(cell, byId.has(cell.id))),
      after.map((cell, index) => lineOf(cell, taken.has(index))),
      diff,
    ),
  );
  const mostAlike = wordMatcher(before, after, sourceOf);
  return async (index, cited) => {
    const cell = before[index] as JsonObject;
    const { id } = cell;
    const traced = byId.get(id) ?? (await change()).trace(index);
    if (typeof traced === 'number') return traced;
    const wasDeleted = byId.size > 0 && id !== undefined;
    const alike = wasDeleted ? null : mostAlike(index, traced);
    return alike === null || isEqualByChance(cell, after[alike] as JsonObject, cited) ? null : alike;
  };
}

/** `print(test)` and `print(train)` are alike, and may print the same. An edit keeps a line, or all of the words. */
function isEqualByChance(cell: JsonObject, alike: JsonObject, cited: readonly string[]): boolean {
  if (cited[0] !== 'outputs' || !sameJson(valueAt(cell, cited) as Json, valueAt(alike, cited))) return false;
  const [was, is] = [sourceOf(cell), sourceOf(alike)];
  const [lines, words] = [new Set(is.split('\n')), wordsOf(is)];
  const keepsALine = was.split('\n').some((line) => line.trim() !== '' && lines.has(line));
  return !keepsALine && [...wordsOf(was)].some((word) => !words.has(word));
}

const wordsOf = (text: string): Set<string> => new Set(text.match(/[\p{L}\p{N}_]+/gu));

function elementFollower(before: Json[], after: Json[], diff: DiffLines): Follower {
  // A notebook's last line of source gains a line end when another is added below it.
  const lineOf = (element: Json): string =>
    canonical(typeof element === 'string' ? element.replace(/\n$/, '') : element);
  const change = once(() => ListChange.of(before.map(lineOf), after.map(lineOf), diff));
  const identity = once(() => new RowIdentity({ before, after }));
  const mostAlike = wordMatcher(before, after, (element) => (typeof element === 'string' ? element : ''));
  return async (index, cited) => {
    const element = before[index] as Json;
    const list = await change();
    // Numbers are often equal by chance, so one that can stay where it is has not moved.
    if (!isContainer(element) && typeof element !== 'string' && list.isEditedInPlace) return index;
    const traced = list.trace(index);
    if (typeof traced === 'number') return traced;
    const inItsPlace = replacementOf(index, traced);
    if (!isContainer(element)) return mostAlike(index, traced) ?? inItsPlace;
    const identified = identity().find(index, cited, inItsPlace);
    if (identified !== null || inItsPlace === null) return identified;
    return differOnlyAt(element, after[inItsPlace] as Json, cited) ? inItsPlace : null;
  };
}

/** Whether the two are equal apart from what is at these steps, which must not be all of them. */
function differOnlyAt(a: Json, b: Json, [step, ...rest]: readonly string[]): boolean {
  if (step === undefined || !isContainer(a) || !isContainer(b)) return false;
  const [inA, inB] = [valueAt(a, [step]), valueAt(b, [step])];
  if (inA === undefined || inB === undefined) return false;
  return (
    sameJson({ ...a, [step]: null }, { ...b, [step]: null }) && (rest.length === 0 || differOnlyAt(inA, inB, rest))
  );
}

/** Pairs a removed and an added text that share half of their words, when each is the other's one best match. */
function wordMatcher<T>(before: readonly T[], after: readonly T[], textOf: (element: T) => string) {
  const wordsIn = (list: readonly T[]) => remembered((index: number) => wordsOf(textOf(list[index] as T)));
  const [oldWords, newWords] = [wordsIn(before), wordsIn(after)];
  return (index: number, { removed, added }: ReplacedItems): number | null => {
    if (removed.length + added.length > MAX_TEXTS_COMPARED) return null;
    const match = bestMatch(oldWords(index), added, newWords);
    return match !== null && bestMatch(newWords(match), removed, oldWords) === index ? match : null;
  };
}

function bestMatch(words: Set<string>, among: number[], wordsAt: (index: number) => Set<string>): number | null {
  const shares = among.map(wordsAt).map((other) => {
    const shared = [...other].filter((word) => words.has(word)).length;
    return shared && (2 * shared) / (words.size + other.size);
  });
  const best = Math.max(...shares);
  return best >= 0.5 && shares.indexOf(best) === shares.lastIndexOf(best)
    ? (among[shares.indexOf(best)] ?? null)
    : null;
}
