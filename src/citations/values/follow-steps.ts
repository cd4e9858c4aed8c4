// Follows a path through two versions of a JSON value, one container at a time.

import { groupBy } from '../../collections/groups.js';
import { remember } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import { valueAt } from '../../json/pointer.js';
import { isContainer, isObject, type Json, type JsonObject } from '../../model/json.js';
import type { DiffLines } from '../line-diff.js';
import { followElement } from './follow-element.js';

/** How many new objects may have been put around a value. */
const MAX_WRAPPERS = 2;
/** Unrelated members have these values too often for one to show a rename. As JSON, or as a table's cell. */
const COMMON_VALUE = /^"?(?:true|false|null|none|nan?|yes|no|-?\d(?:\.0+)?|\[\]|\{\}|)"?$/i;

/** The steps to what stands for the same value in `after`, edited or not; null when nothing does. */
export async function followSteps(
  before: Json,
  after: Json,
  steps: readonly string[],
  diff: DiffLines,
): Promise<string[] | null> {
  const [step, ...rest] = steps;
  if (step === undefined) return [];
  const next = await followStep(before, after, step, rest, diff);
  if (next === null) return null;
  const within = await followSteps(valueAt(before, [step]) as Json, valueAt(after, next) as Json, rest, diff);
  return within && [...next, ...within];
}

async function followStep(
  before: Json,
  after: Json,
  step: string,
  rest: string[],
  diff: DiffLines,
): Promise<string[] | null> {
  if (Array.isArray(before) && Array.isArray(after)) {
    const index = await followElement(before, after, Number(step), rest, diff);
    return index === null ? null : [String(index)];
  }
  if (!isObject(after) || !isContainer(before)) return null;
  if (Array.isArray(before)) return renamesBetween(before, after).get('')?.concat(step) ?? null;
  if (Object.hasOwn(after, step)) return [step];
  const renamed = renamesBetween(before, after).get(step) ?? null;
  // An object whose members went up a level is not succeeded by its parent, if that has other members too.
  const isWidened =
    renamed?.length === 0 &&
    rest.length === 0 &&
    Object.keys(after).some((name) => valueAt(before, [step, name]) === undefined);
  return isWidened ? null : renamed;
}

interface Arrival {
  steps: string[];
  text: string;
}

/** The members of `after` that `before` lacks, and the members of those that are objects. */
function* arrivals(before: JsonObject, after: JsonObject, path: string[] = []): Generator<Arrival> {
  for (const [name, value] of Object.entries(after)) {
    if (Object.hasOwn(before, name)) continue;
    const steps = [...path, name];
    yield { steps, text: canonical(value) };
    if (isObject(value) && path.length < MAX_WRAPPERS) yield* arrivals({}, value, steps);
  }
}

const renamesFrom = new WeakMap<object, WeakMap<object, Map<string, string[]>>>();

/** A list that became a member of an object, as in `{"runs": […]}`, counts as a renamed member with no name. */
function renamesBetween(before: JsonObject | Json[], after: JsonObject): Map<string, string[]> {
  const known = remember(renamesFrom, before, () => new WeakMap());
  return remember(known, after, () => renames(Array.isArray(before) ? { '': before } : before, after));
}

/** The steps that replace the name of each member that `after` lacks, where that is evident. */
function renames(before: JsonObject, after: JsonObject): Map<string, string[]> {
  const left = Object.keys(before).filter((name) => !Object.hasOwn(after, name));
  const isNew = (name: string): boolean => Object.hasOwn(after, name) && !Object.hasOwn(before, name);
  // `{"scores": {"auc": 0.7}}` became `{"auc": 0.7}`.
  const unwrapped = left.filter((name) => isObject(before[name]) && Object.keys(before[name]).every(isNew));
  const found = new Map<string, string[]>(unwrapped.length === 1 ? unwrapped.map((name) => [name, []]) : []);

  const came = groupBy(arrivals(before, after), ({ text }) => text);
  for (const [text, [name, twin]] of groupBy(left, (one) => canonical(before[one] as Json))) {
    const [arrival, other] = came.get(text) ?? [];
    if (name === undefined || twin !== undefined || !arrival || other) continue;
    if (arrival.steps.at(-1) === name || !COMMON_VALUE.test(text)) found.set(name, arrival.steps);
  }
  return found;
}
