import { redact } from './credentials.js';

/** How far past the limit redaction reads, so that it recognises a credential that crosses the limit. */
const REDACTION_MARGIN = 24_000;

/** Redacts, then shortens. The other order could show the start of a credential. */
export function safeText(text: string, limit: number): string {
  const seen = text.slice(0, limit + REDACTION_MARGIN);
  const redacted = redact(seen).toWellFormed();
  if (redacted.length <= limit && text.length <= limit + REDACTION_MARGIN) return redacted;
  return `${redacted.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A user's text for a message: redacted, shortened, on one line and in quotes. */
export function quote(text: string, limit = 120): string {
  return `"${safeText(text, limit).replace(/\s*[\r\n]\s*/g, ' ')}"`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "1 file", "2,000 files". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "2,000". `toLocaleString` is avoided because its first call takes tens of milliseconds. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b and c"; past `most` items, "a, b and 3 more". */
export function listed(items: readonly string[], conjunction: 'and' | 'or' = 'and', most = 12): string {
  const shown = items.length > most ? [...items.slice(0, most), `${grouped(items.length - most)} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1)}`;
}

/** Quotes an argument, if it needs it, for a command that the user may paste into a shell. */
export function shellWord(word: string): string {
  return /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Orders by code unit, so that a report is the same in every locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
