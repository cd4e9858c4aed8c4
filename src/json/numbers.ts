import type { Json } from '../model/json.js';
import { scan } from './scan.js';

/** A double keeps every number that has at most 15 digits and no exponent. */
const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;

/**
 * Parses valid JSON text, but gives each number that a double cannot hold as a string of its digits.
 * Null when there is no such number.
 */
export function withInexactSpelled(text: string): Json {
  if (!MAY_BE_INEXACT.test(text)) return null;
  const parts: string[] = [];
  let done = 0;
  scan(text, {
    number(literal, offset) {
      if (!MAY_BE_INEXACT.test(literal) || fitsInDouble(literal)) return;
      parts.push(text.slice(done, offset), `"${literal}"`);
      done = offset + literal.length;
    },
  });
  return parts.length === 0 ? null : JSON.parse(parts.join('') + text.slice(done));
}

function fitsInDouble(literal: string): boolean {
  const double = Number(literal);
  return Number.isFinite(double) && exactForm(literal) === exactForm(String(double));
}

/** One spelling for each value of a JSON number, at any length: `1.50`, `15e-1` and `0.15e1` all give `15e-1`. */
export function exactForm(literal: string): string {
  const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
  const digits = (whole + fraction).replace(/^0+/, '');
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  if (end === 0) return '0';
  return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
}
