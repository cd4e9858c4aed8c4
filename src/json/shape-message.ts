// Turns Ajv's errors into messages. Where a schema has a `title`, it stands after "expected" in place of a regex.
import type { ErrorObject } from 'ajv';
import { counted, grouped, listed, quote, safeText } from '../text/phrases.js';
import type { Suggester } from '../text/suggest.js';
import { stepsOf } from './pointer.js';

const TYPE_NAMES: Record<string, string> = {
  object: 'an object',
  array: 'an array',
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
};

const BOUNDS: Record<string, string> = { '>=': 'at least', '<=': 'at most', '>': 'more than', '<': 'less than' };

/** A value in a few words. The content of an array or object is never shown. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value, 60);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** The last steps of the pointer, as people write them: `entities[3].name`. */
export function placeName(error: ErrorObject, within = ''): string {
  const all = stepsOf(within + error.instancePath) ?? [];
  // Never start with an index: keep the name of its list.
  const steps = all.slice(/^\d+$/.test(all.at(-4) ?? '') ? -5 : -4);
  const name = steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${safeText(step, 60)}`)).join('');
  return name === '' ? 'The document' : name.replace(/^\./, '');
}

export function describeMistake(error: ErrorObject, suggester: Suggester, within?: string): string {
  const place = placeName(error, within);
  const { params, data } = error;
  const subject = error.propertyName === undefined ? `${place} is` : `${place} has a member named`;
  const expected = (what: string, remedy = ' Correct it.'): string =>
    `${subject} ${describeValue(data)}; expected ${what}.${remedy}`;
  const titled: string | undefined = error.instancePath === '' ? undefined : error.parentSchema?.title;

  switch (error.keyword) {
    case 'required':
    case 'dependencies':
      return `${place} lacks the required member "${params.missingProperty}". Add it.`;
    case 'type':
      return expected(typeNames(params.type), quotingRemedy(data, [params.type].flat()));
    case 'const':
      return expected(JSON.stringify(params.allowedValue));
    case 'enum': {
      const allowed: unknown[] = params.allowedValues.filter((value: unknown) => value !== null);
      const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
      return expected(listed(allowed.map(describeValue), 'or', 20), hint || undefined);
    }
    case 'pattern':
      return expected(titled ?? `text that matches ${params.pattern}`);
    case 'format':
      return expected(titled ?? `a valid ${params.format}`);
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return expected(`${BOUNDS[params.comparison]} ${grouped(params.limit)}`);
    case 'minLength':
      return data === ''
        ? `${place} is empty; expected text. Fill it in.`
        : expected(`${params.limit} characters or more`);
    case 'maxLength':
      return `${place} is longer than ${counted(params.limit, 'character')}. Shorten it.`;
    case 'minItems':
      return `${place} has ${sizeOf(data)}; expected at least ${params.limit}. Add what is missing.`;
    case 'maxItems':
      return `${place} has ${sizeOf(data)}; expected at most ${params.limit}. Remove the rest.`;
    case 'uniqueItems':
      return `${place} has the same item at [${params.j}] and [${params.i}]. Remove one.`;
    case 'false schema':
      return `${place} is not allowed here. Remove it.`;
    default:
      return expected(titled ?? `a value that meets its schema's "${error.keyword}"`);
  }
}

function sizeOf(list: unknown): string {
  return counted(Array.isArray(list) ? list.length : 0, 'item');
}

function typeNames(type: string | string[]): string {
  const types = [type].flat();
  const named = types.length > 1 ? types.filter((name) => name !== 'null') : types;
  return listed(
    named.map((name) => TYPE_NAMES[name] ?? name),
    'or',
  );
}

function quotingRemedy(data: unknown, types: string[]): string | undefined {
  if (typeof data === 'number' && types.includes('string')) return ' Put it in double quotes.';
  const isNumeral = typeof data === 'string' && /^-?\d+(?:\.\d+)?$/.test(data);
  return isNumeral && (types.includes('integer') || types.includes('number')) ? ' Remove the quotes.' : undefined;
}
