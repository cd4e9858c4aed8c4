// Decimal strings (section 2.2 of the specification), ordered by exact value at any length.

export interface Decimal {
  text: string;
  /** The nearest double. Rounding preserves order, so digits are compared only when these are equal. */
  rounded: number;
}

const GRAMMAR = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/** For text that is known to fit the grammar. */
export function decimalOf(text: string): Decimal {
  return { text, rounded: Number(text) };
}

/** Null for all but a string that fits the grammar. A JSON number is never a decimal. */
export function asDecimal(value: unknown): Decimal | null {
  return typeof value === 'string' && GRAMMAR.test(value) ? decimalOf(value) : null;
}

export function compareDecimals(a: Decimal, b: Decimal): number {
  if (a.rounded !== b.rounded) return a.rounded < b.rounded ? -1 : 1;
  if (a.text === b.text) return 0;
  const [left, right] = [digitsOf(a), digitsOf(b)];
  if (left.sign !== right.sign) return Math.sign(left.sign - right.sign);
  if (left.digits === right.digits && left.wholeLength === right.wholeLength) return 0;
  const isSmaller =
    left.wholeLength === right.wholeLength ? left.digits < right.digits : left.wholeLength < right.wholeLength;
  return isSmaller ? -left.sign : left.sign;
}

/** `digits` has no trailing zero, so that two with the same `wholeLength` order as strings do. */
function digitsOf({ text }: Decimal): { sign: number; wholeLength: number; digits: string } {
  const isNegative = text.startsWith('-');
  const [whole = '', fraction = ''] = text.slice(Number(isNegative)).split('.');
  const all = whole + fraction;
  let end = all.length;
  while (all[end - 1] === '0') end--;
  const sign = isNegative ? -1 : 1;
  return { sign: end === 0 ? 0 : sign, wholeLength: whole.length, digits: all.slice(0, end) };
}

/** Adds or subtracts one unit in the last decimal place. */
export function decimalBeside(decimal: Decimal, step: 1n | -1n): Decimal {
  const places = placesOf(decimal);
  return fromUnits(toUnits(decimal, places) + step, places);
}

/** Strictly between the two, with no more places than it needs. */
export function decimalBetween(low: Decimal, high: Decimal): Decimal {
  const places = Math.max(placesOf(low), placesOf(high));
  const start = toUnits(low, places);
  return start + 1n < toUnits(high, places) ? fromUnits(start + 1n, places) : fromUnits(start * 10n + 5n, places + 1);
}

function placesOf({ text }: Decimal): number {
  return text.includes('.') ? text.length - text.indexOf('.') - 1 : 0;
}

function toUnits(decimal: Decimal, places: number): bigint {
  return BigInt(decimal.text.replace('.', '') + '0'.repeat(places - placesOf(decimal)));
}

function fromUnits(units: bigint, places: number): Decimal {
  const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
  const unsigned = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
  return decimalOf(units < 0n ? `-${unsigned}` : unsigned);
}
