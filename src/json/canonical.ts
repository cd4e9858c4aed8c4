import crypto from 'node:crypto';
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

/** `sha256:` and 64 hex digits, over bytes or over text as UTF-8. */
export function sha256(data: string | Buffer): string {
  // The one-call form is twice as fast on short text, and came with Node 20.12.
  return `sha256:${crypto.hash?.('sha256', data) ?? crypto.createHash('sha256').update(data).digest('hex')}`;
}
