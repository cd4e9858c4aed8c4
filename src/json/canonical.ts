import type * as Crypto from 'node:crypto';
import type { Json } from '../model/json.js';

/** RFC 8785. The default sort is by UTF-16 code unit, and JSON.stringify prints scalars, both as it asks. */
export function canonical(value: Json): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  const members = Object.keys(value)
    .sort()
    .map((name) => `${JSON.stringify(name)}:${canonical(value[name] ?? null)}`);
  return `{${members.join(',')}}`;
}

let crypto: typeof Crypto | undefined;

/** `sha256:` and 64 hex digits, over bytes or over text as UTF-8. */
export function sha256(data: string | Buffer): string {
  // Loading node:crypto takes a fifth as long as starting Node, and many runs hash nothing.
  crypto ??= process.getBuiltinModule('node:crypto');
  return `sha256:${crypto.hash('sha256', data)}`;
}
