// Runs a precompiled validator, and makes one problem of each mistake.
import type { ErrorObject } from 'ajv';
import { isObject, type Json } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import { grouped, listed, quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';
import { pointerTo } from './pointer.js';
import { describeMistake, placeName } from './shape-message.js';

/** A function of a `*.generated.cjs` file. */
export interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

/** At this many errors a validator throws the list and stops, which bounds its memory. */
export const MAX_SHAPE_ERRORS = 250_000;
/** Long pointers take memory too, so every this many characters of one count as another error. */
export const PLACE_LENGTH_PER_ERROR = 64;

const tooMany = (count: number): string =>
  `Validation stopped after ${grouped(count)} errors; the rest of the document was not checked. Correct these first.`;
const TOO_LONG = 'Validation stopped at a value that is too long to be matched against its pattern. Shorten it.';

interface ShapeOptions {
  /** The rule for a member that the schema does not name; `schema/invalid` when absent. */
  unknownMemberRule?: string;
  /** A better message for a mistake that the format knows well; undefined for the usual one. */
  explain?(error: ErrorObject): string | undefined;
  /** Where `value` is in its document, when it is not the whole. */
  pointer?: string;
}

export interface Shape {
  problems: Problem[];
  /** The value has the schema's type: its only faults, if any, are members that the schema does not name. */
  usable: boolean;
  /** Whether these parts are valid, whatever is wrong elsewhere. A part is a path with no indexes: `rows/id`. */
  isSound(parts: readonly string[]): boolean;
}

/** A check that runs whenever the parts in `reads` are valid, so that a mistake elsewhere does not hide its errors. */
export interface PartCheck<Input extends unknown[]> {
  reads: readonly string[];
  run(...input: Input): Problem[];
}

export function checkShape(validate: Validator, value: Json, options: ShapeOptions = {}): Shape {
  const { errors, stopped } = run(validate, value);
  const complete = stopped === undefined;
  const suggester = new Suggester();
  const problems: Problem[] = [];
  const mistakes = errors.filter((error) => error.keyword !== 'if' && error.keyword !== 'propertyNames');
  const missing = new Set(mistakes.filter((error) => error.keyword === 'required').map(pointerOf));
  const reported = new Set<string>();

  // Unknown members go first: a misspelt name is one mistake, not an unknown member and a missing one.
  for (const error of mistakes.filter((mistake) => mistake.keyword === 'additionalProperties')) {
    const name: string = error.params.additionalProperty;
    const known = Object.keys(error.parentSchema?.properties ?? {});
    const absent = known.filter((member) => !Object.hasOwn(error.data as object, member));
    const meant = suggester.nearest(name, absent);
    const replacesRequired = meant !== null && missing.has(pointerTo(error.instancePath, meant));
    if (replacesRequired) reported.add(pointerTo(error.instancePath, meant));
    const remedy =
      meant === null ? `Remove it; the members are ${listed(known, 'and', 20)}.` : `Did you mean "${meant}"?`;
    report(error, `${placeName(error, options.pointer)} has the unknown member ${quote(name)}. ${remedy}`, {
      rule: options.unknownMemberRule ?? 'schema/invalid',
      onName: true,
      ...(replacesRequired && { level: 'error' }),
    });
  }
  for (const error of mistakes) {
    if (!reported.has(pointerOf(error))) report(error, describeMistake(error, suggester, options.pointer), {});
  }

  function report(error: ErrorObject, message: string, more: Partial<Problem>): void {
    const place = pointerOf(error);
    if (reported.has(place)) return;
    reported.add(place);
    problems.push({
      rule: 'schema/invalid',
      message: options.explain?.(error) ?? message,
      pointer: (options.pointer ?? '') + (error.keyword === 'required' ? error.instancePath : place),
      ...(error.propertyName !== undefined && { onName: true }),
      ...more,
    });
  }

  if (!complete) problems.unshift({ rule: 'schema/invalid', message: stopped, pointer: options.pointer ?? '' });
  const breaking = mistakes.filter((error) => error.keyword !== 'additionalProperties');
  let broken: string[] | undefined;
  function isSound(parts: readonly string[]): boolean {
    broken ??= [...new Set(breaking.map((error) => `${pointerOf(error).replace(/\/\d+(?=\/|$)/g, '')}/`))];
    const places = parts.map((part) => `/${part}/`);
    return complete && !broken.some((at) => places.some((place) => place.startsWith(at) || at.startsWith(place)));
  }
  return { problems, usable: complete && breaking.length === 0, isSound };
}

function pointerOf(error: ErrorObject): string {
  const member: string | undefined =
    error.propertyName ?? error.params.additionalProperty ?? error.params.missingProperty;
  return member === undefined ? error.instancePath : pointerTo(error.instancePath, member);
}

function run(validate: Validator, value: Json): { errors: ErrorObject[]; stopped?: string } {
  try {
    const errors = validate(value) ? [] : (validate.errors ?? []);
    validate.errors = null;
    return { errors };
  } catch (thrown) {
    if (Array.isArray(thrown)) return { errors: thrown, stopped: tooMany(thrown.length) };
    // The regex engine runs out of stack on a string of megabytes.
    if (thrown instanceof RangeError) return { errors: [], stopped: TOO_LONG };
    throw thrown;
  }
}

/** `schema/unsupported-version`, for a document whose version member has a value that is not read here. */
export function unsupportedVersion(pointer: string, found: string, supported: string, remedy: string): Problem {
  const message = `The document declares version ${found}; this release reads ${supported}. ${remedy}`;
  return { rule: 'schema/unsupported-version', message, pointer };
}

/** Null unless the value declares another version of the `supported` schema, such as `evidence-check.findings/1`. */
export function otherVersion(
  value: Json,
  supported: string,
  remedy = 'Write it in that version, or upgrade Evidence Check.',
): Problem | null {
  const declared = isObject(value) ? value.schema : null;
  const family = supported.slice(0, supported.lastIndexOf('/') + 1);
  if (typeof declared !== 'string' || !declared.startsWith(family) || declared === supported) return null;
  return unsupportedVersion('/schema', quote(declared), `"${supported}"`, remedy);
}
