import type * as Crypto from 'node:crypto';
import type { Json } from '../model/json.js';
import { toBytes } from '../text/bytes.js';
import { byCodeUnit } from '../text/phrases.js';

/** Writes values with no spaces and with sorted members. The default sort is by UTF-16 code unit, as RFC 8785 requires. */
export function canonicalWith(scalarText: (scalar: Json) => string): (value: Json) => string {
  return function textOf(value): string {
    if (typeof value !== 'object' || value === null) return scalarText(value);
    if (Array.isArray(value)) return `[${value.map(textOf).join(',')}]`;
    const members = Object.keys(value)
      .sort()
      .map((name) => `${JSON.stringify(name)}:${textOf(value[name] ?? null)}`);
    return `{${members.join(',')}}`;
  };
}

/** The RFC 8785 text of a value. JSON.stringify already writes scalars as that standard requires. */
export const canonical = canonicalWith(JSON.stringify);

/** Sorts by RFC 8785 text, so that two lists whose order does not matter can be compared. */
export function inCanonicalOrder<T extends Json>(items: readonly T[]): T[] {
  const keyed = items.map((item) => ({ item, key: canonical(item) }));
  return keyed.sort((a, b) => byCodeUnit(a.key, b.key)).map(({ item }) => item);
}

let crypto: typeof Crypto | undefined;

/** `sha256:` and 64 hex digits, over bytes, or over the bytes that text was read from (see `text/bytes.ts`). */
export function sha256(data: string | Buffer): string {
  // Loading node:crypto takes a fifth as long as starting Node, and many runs hash nothing.
  crypto ??= process.getBuiltinModule('node:crypto');
  return `sha256:${crypto.hash('sha256', typeof data === 'string' && !data.isWellFormed() ? toBytes(data) : data)}`;
}
