// Values that readers disagree about, and that therefore have no canonical form.
import { pointerTo, stepsOf, valueAt } from '../../json/pointer.js';
import { findInStrings, type StringFound } from '../../json/strings.js';
import { isObject, type Json, type ParsedJson } from '../../model/json.js';
import type { Fault, Problem } from '../../model/problem.js';
import { RECORD } from './identity.js';

const REMEDY = 'Correct it, or in a payload write it as a string.';
const UNSAFE = `This integer is beyond ±9,007,199,254,740,991, where readers round it. ${REMEDY}`;
const OVERFLOW = `This number is too large for a double; expected a finite one. ${REMEDY}`;
const SURROGATE =
  'This text holds a lone surrogate, half of a character. Complete the pair of \\u escapes, or remove it.';

/** Decoded text is well formed, so only an escape can make a lone surrogate. */
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;

const ID_MEMBERS = ['findingId', 'observationId', 'oracleId', 'rubricId', 'criterionId'];

/** Each with a message that does not repeat the value, which may be part of a payload. */
export function valuesOutsideDomain({ value, text }: ParsedJson): StringFound<string>[] {
  const numbers = unsafeNumbers(value);
  if (!SURROGATE_ESCAPE.test(text)) return numbers;
  return numbers.concat(findInStrings(value, (string) => (string.isWellFormed() ? null : SURROGATE)));
}

function unsafeNumbers(root: Json): StringFound<string>[] {
  const results: StringFound<string>[] = [];
  const path: (string | number)[] = [];
  function visit(value: Json | undefined): void {
    if (Array.isArray(value)) value.forEach(visitAt);
    else if (isObject(value)) for (const name in value) visitAt(value[name], name);
    else if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
      results.push({ pointer: pointerTo('', ...path), found: Number.isFinite(value) ? UNSAFE : OVERFLOW });
    }
  }
  function visitAt(value: Json | undefined, step: string | number): void {
    path.push(step);
    visit(value);
    path.pop();
  }
  visit(root);
  return results;
}

export function valueDomainProblems(json: ParsedJson): Problem[] {
  return valuesOutsideDomain(json).map(({ found, ...place }) => ({
    rule: 'record/value-domain',
    message: found,
    ...place,
    fault: faultAt(json.value, place.pointer),
  }));
}

/** Reads the ids as plain JSON, since this rule also runs on a record whose shape is broken. */
function faultAt(record: Json, pointer: string): Fault {
  const steps = stepsOf(pointer) ?? [];
  const item = steps.length > 2 ? valueAt(record, steps.slice(0, 2)) : undefined;
  if (!isObject(item)) return { item: RECORD, part: `value ${pointer}` };
  const ids = ID_MEMBERS.map((member) => item[member]).filter((id) => typeof id === 'string');
  return { item: ids.join('/'), part: `value ${pointerTo('', ...steps.slice(2))}` };
}
