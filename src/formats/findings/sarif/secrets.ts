// A scanner that finds a secret often quotes it, and most passwords have no shape that `redact` could know them by.
import { findCredential } from '../../../text/credentials.js';
import { safeText } from '../../../text/phrases.js';

const REDACTED = '[redacted]';
const MAX_CODE_LENGTH = 8000;
const MIN_SECRET_LENGTH = 4;
/** Hidden only in quotes, or the message would lose its own words. */
const MESSAGE_WORD = /^(?:password|secret|token|credential)s?$/i;

const ABOUT_SECRETS =
  /secret|passw|credential|hard.?coded|leak|trufflehog|(?:api|access|auth|private).?(?:key|token)|cwe.?(?:259|321|798)\b/i;
const QUOTED = /(?<!\w)(["'`])(.+?)\1(?!\w)/gs;
const LITERAL = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const ASSIGNMENT = /\b(\w+)["'\]]{0,2}[ \t]*[:=]+[ \t]*(?=([^\s"'`,;]*))/g;

/** In a message, "token" and "key" are mostly a parser's or a dictionary's, so they count only in a rule's id. */
export const isAboutSecrets = (ruleId: string, description: string): boolean =>
  /\b(?:token|key)\b/i.test(ruleId) || ABOUT_SECRETS.test(`${ruleId} ${description}`);

/** Returns a function that takes out of a scanner's text whatever it may have quoted from these pieces of code. */
export function secretHider(pieces: readonly string[]): (text: string) => string {
  const code = pieces.map((piece) => piece.slice(0, MAX_CODE_LENGTH).trim());
  const assignments = code.flatMap((piece) => [...piece.matchAll(ASSIGNMENT)]);
  const values = new Set([
    ...code,
    ...code.flatMap((piece) => Array.from(piece.matchAll(LITERAL), (match) => match[2] ?? '')),
    ...assignments.map((match) => match[2] ?? ''),
  ]);
  const names = new Set(assignments.map((match) => match[1] ?? '').filter((name) => !values.has(name)));
  const longestFirst = [...values]
    .filter((value) => value.length >= MIN_SECRET_LENGTH && !MESSAGE_WORD.test(value))
    .sort((a, b) => b.length - a.length);
  return (text) =>
    longestFirst
      .reduce((hidden, value) => hidden.replaceAll(value, REDACTED), text)
      .replace(QUOTED, (whole, mark: string, inside: string) => (names.has(inside) ? whole : mark + REDACTED + mark));
}

/** Redacted and shortened, so that a findings document may hold it. A cut can itself leave a credential's shape. */
export function documentText(text: string, limit = 2000): string {
  let safe = safeText(text, limit);
  if (findCredential(safe) !== null) safe = safeText(safe, limit);
  return findCredential(safe) === null ? safe : REDACTED;
}
