// A number that a double cannot hold is encoded as a bigint made from the bytes of its text. No JSON value is a bigint,
// and bigints compare by value, so `===`, `Set` and `sameJson` are exact on such numbers with no further care.
import { canonicalWith } from '../../json/canonical.js';
import { exactForm, withInexactSpelled } from '../../json/numbers.js';
import { isObject, type Json, type JsonObject, type ParsedJson } from '../../model/json.js';

const encoded = (literal: string): Json => BigInt(`0x${Buffer.from(exactForm(literal)).toString('hex')}`) as never;

/** Whole numbers of a sensible length are written out; the rest keep their exponent. */
function writtenOut(number: bigint): string {
  const form = Buffer.from(number.toString(16), 'hex').toString();
  const [digits = '', exponent] = form.split('e');
  const zeros = Number(exponent);
  return zeros >= 0 && zeros <= 20 ? digits + '0'.repeat(zeros) : form;
}

/** The document's value, with numbers that compare exactly. Write it out only with `valueText` or `reportable`. */
export function withExactNumbers(json: ParsedJson): Json {
  const spelled = withInexactSpelled(json.text);
  return spelled === null ? json.value : merged(json.value, spelled);
}

/** The two values have the same shape, and differ only where `spelled` has a string in place of a number. */
function merged(value: Json, spelled: Json | undefined): Json {
  if (typeof value === 'number') return typeof spelled === 'string' ? encoded(spelled) : value;
  if (Array.isArray(value)) return value.map((item, index) => merged(item, (spelled as Json[])[index]));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [name, merged(member, (spelled as JsonObject)[name])]),
  );
}

/** JSON text that is the same for two values exactly when they are equal. */
export const valueText = canonicalWith((scalar: Json | bigint) =>
  typeof scalar === 'bigint' ? writtenOut(scalar) : JSON.stringify(scalar),
);

/** Plain JSON for a report, in which an encoded number is a string. */
export function reportable(value: Json | bigint): Json {
  if (typeof value === 'bigint') return writtenOut(value);
  if (Array.isArray(value)) return value.map(reportable);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, reportable(member)]));
}
