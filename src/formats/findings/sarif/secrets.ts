// A scanner that finds a secret often quotes it, and most passwords have no shape that `redact` could know them by.
import { findCredential } from '../../../text/credentials.js';
import { safeText } from '../../../text/phrases.js';

const REDACTED = '[redacted]';
const MAX_CODE_LENGTH = 8000;
const MIN_SECRET_LENGTH = 4;
/** Hidden only in quotes, or the message would lose its own words. */
const MESSAGE_WORD = /^(?:password|secret|token|credential)s?$/i;

const ABOUT_SECRETS =
  /secret|passw|credential|hard.?coded|(?<!memory.|resource.)leak(?!age)|trufflehog|(?:api|access|auth|private).?(?:key|token)|cwe.?(?:259|321|798)\b/i;
const QUOTED = /(?<!\w)(["'`])(.+?)\1(?!\w)/gs;
const LITERAL = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const ASSIGNMENT = /\b(\w+)["'\]]{0,2}[ \t]*[:=]+[ \t]*(?=([^\s"'`,;]*))/g;
/** The rest of a line of settings, after its assignment or tag. With a bracket, it is code. */
const UNQUOTED_VALUE = /[:=>][^:=>(\n]*(?![^\n:=>])/g;
const WORD = /[\p{L}\p{N}_]{4,}/gu;
/** Longer than the names of algorithms, such as `sha256` and `base64`. */
const GENERATED_WORD = /^(?=.*\d)(?=.*\p{L}).{8,}/u;

/** In a message, "token" and "key" are mostly a parser's or a dictionary's, so they count only in a rule's id. */
export const isAboutSecrets = (ruleId: string, description: string): boolean =>
  /\b(?:token|key)\b/i.test(ruleId) || ABOUT_SECRETS.test(`${ruleId} ${description}`);

/**
 * Returns a function that takes out of a scanner's text whatever it may have quoted from these pieces of code.
 * `inserted` are the arguments of its message.
 */
export function secretHider(pieces: readonly string[], inserted: readonly string[] = []): (text: string) => string {
  const code = pieces.map((piece) => piece.slice(0, MAX_CODE_LENGTH).trim());
  const assignments = code.flatMap((piece) => [...piece.matchAll(ASSIGNMENT)]);
  const literals = code.flatMap((piece) => Array.from(piece.matchAll(LITERAL), (match) => match[2] ?? ''));
  const values = new Set([...code, ...literals, ...assignments.map((match) => match[2] ?? '')]);
  const names = new Set(assignments.map((match) => match[1] ?? '').filter((name) => !values.has(name)));
  const longestFirst = [...values, ...inserted.filter((value) => !names.has(value))]
    .filter((value) => value.length >= MIN_SECRET_LENGTH && !MESSAGE_WORD.test(value))
    .sort((a, b) => b.length - a.length);
  // A secret may be only a part of a value, as in a URL or after "Bearer".
  const unquoted = code.flatMap((piece) => piece.match(UNQUOTED_VALUE) ?? []);
  const valueWords = new Set([...literals, ...unquoted].join(' ').match(WORD));
  const mayBeSecret = (word: string): boolean =>
    !names.has(word) && !MESSAGE_WORD.test(word) && (valueWords.has(word) || GENERATED_WORD.test(word));
  return (text) =>
    longestFirst
      .reduce((hidden, value) => hidden.replaceAll(value, REDACTED), text)
      .replace(QUOTED, (whole, mark: string, inside: string) => (names.has(inside) ? whole : mark + REDACTED + mark))
      .split(REDACTED)
      .map((part) => part.replace(WORD, (word) => (mayBeSecret(word) ? REDACTED : word)))
      .join(REDACTED);
}

/** Redacted and shortened, so that a findings document may hold it. A cut can itself leave a credential's shape. */
export function documentText(text: string, limit = 2000): string {
  let safe = safeText(text, limit);
  if (findCredential(safe) !== null) safe = safeText(safe, limit);
  return findCredential(safe) === null ? safe : REDACTED;
}
