// Checks a record against its schema. No message repeats a payload.
import type { ErrorObject } from 'ajv';
import { checkShape, type Shape } from '../../json/shape.js';
import { describeValue, placeName } from '../../json/shape-message.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { counted, listed } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import { validateRecord } from './record.generated.cjs';
import { LIFETIMES, VERSIONS } from './versions.js';

const HOLDS_PAYLOAD =
  /^\/observations(?:\/\d+(?:\/(?:callInputs|responseBody|responseHeaders|stdout|stderr|artifacts)\b.*)?)?$|^\/findings\/\d+\/quotedEvidence(?:\/\d+(?:\/quote)?)?$/s;

export function checkRecordShape(value: Json): Pick<Shape, 'problems' | 'isSound'> {
  const suggester = new Suggester();
  const { problems, isSound } = checkShape(validateRecord, value, { explain: (error) => explain(error, suggester) });
  const [first] = problems;
  const fitting = first && isObject(value) ? fittingVersions(value) : [];
  if (first && fitting.length > 0)
    return { problems: [wrongVersion(first, problems.length, fitting)], isSound: () => true };
  return { problems, isSound };
}

function fittingVersions(record: JsonObject): number[] {
  // Trying with only the first observation rules out nearly every version, and saves validating a large record seven
  // times.
  const { observations } = record;
  const sample = Array.isArray(observations) ? { ...record, observations: observations.slice(0, 1) } : record;
  return VERSIONS.filter((schemaVersion) =>
    [sample, record].every((tried) => checkShape(validateRecord, { ...tried, schemaVersion }).problems.length === 0),
  );
}

/** A wrong `schemaVersion` explains all the mistakes, so they are reported as one. */
function wrongVersion(first: Problem, count: number, fitting: readonly number[]): Problem {
  const versions = listed(fitting.map(String), 'or');
  const fits = `The record has the shape of version ${versions}`;
  if (count === 1) return { ...first, message: `${first.message} ${fits}: schemaVersion may be what is wrong.` };
  const message = `${fits}, not of the version that it declares. Set schemaVersion to ${versions}, or correct ${counted(count, 'place')}. The first: ${first.message}`;
  return { rule: 'schema/invalid', message, pointer: '/schemaVersion' };
}

function explain(error: ErrorObject, suggester: Suggester): string | undefined {
  const place = placeName(error);
  const { keyword, data, params } = error;
  if (keyword === 'false schema') return `${place} ${whyForbidden(error.instancePath)}`;
  const branchRule: string | undefined = error.parentSchema?.$comment;
  if (branchRule) return `${place} is ${describeValue(data)}; ${branchRule}`;
  if (!HOLDS_PAYLOAD.test(error.instancePath) || error.propertyName !== undefined) return undefined;
  const found = `${place} is ${typeof data === 'object' ? describeValue(data) : `a ${typeof data}`}`;
  if (keyword === 'type') return `${found}; expected ${error.parentSchema?.title ?? typeOf(params.type)}. Correct it.`;
  if (keyword !== 'enum') return undefined;
  const allowed: unknown[] = params.allowedValues;
  const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
  return `${found} other than ${listed(allowed.map(describeValue), 'or')}.${hint || ' Correct it.'}`;
}

function typeOf(type: string | string[]): string {
  const names = [type].flat().map((name) => (name === 'null' ? name : `${name === 'string' ? 'a' : 'an'} ${name}`));
  return listed(names, 'or');
}

function whyForbidden(pointer: string): string {
  const lifetime = LIFETIMES.find(({ members }) => members.some((member) => pointer.endsWith(`/${member}`)));
  if (!lifetime) return 'belongs to defects alone. Remove it, or set findingType to "defect".';
  const { first, last } = lifetime;
  const when = last === undefined ? `came with version ${first}` : `ended with version ${last}`;
  return `${when}, and is not allowed in the declared one. Remove it.`;
}
