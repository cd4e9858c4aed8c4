// A scanner that finds a secret often quotes it, and most passwords have no shape that `redact` could know them by.
import { findCredential } from '../../../text/credentials.js';
import { safeText } from '../../../text/phrases.js';

const REDACTED = '[redacted]';
const MAX_CODE_LENGTH = 8000;
const MIN_SECRET_LENGTH = 4;
/** Hidden only in quotes, or the message would lose its own words. */
const MESSAGE_WORD = /^(?:password|secret|token|credential)s?$/i;

const SECRET = '(?:passw(?:or)?d|passphrase|secret|credential|token|key)s?';
const IN_CODE = '(?:hard ?coded|embedded|plain ?text|exposed|leaked|detected|found|committed|default)';
const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join('|'), 'i');
/** Matched against words with spaces between them: `hardcoded_password` and `HardcodedPassword` are two. */
const ABOUT_SECRETS = anyOf(
  `\\b${IN_CODE} (?:\\w+ )?${SECRET}\\b`,
  `\\b${SECRET} (?:(?:is|was|in|\\w+ be) )?(?:${IN_CODE}|code|source|url)\\b`,
  '\\bsecrets?\\b|\\b(?:api|access|auth|private) ?(?:key|token)|\\bcwe 0?(?:259|321|798)\\b',
  'git ?leaks|betterleaks|truffle ?hog|secretlint|ggshield|nosey ?parker|kingfisher',
);
/** As in `slack-token` and `password`. */
const SECRET_ID = anyOf(`\\b${SECRET}$`);
/** These have the word for a secret, and are about something else: `jsx-key`, `no-csrf-token`, `use-secrets-module`. */
const OTHER_THING = new RegExp(
  [
    '(?:csrf|xsrf|jsx|dupe|duplicate|sort|primary|foreign|index|cache|default|unexpected|unused|weak(?: [rd]sa| crypto\\w*)?) (?:key|token)s?',
    '(?:unvalidated|unhashed|empty) passwords?',
    'secrets? (?:module|manager|store|rotation|as)',
  ]
    .map((pattern) => `\\b${pattern}\\b`)
    .join('|'),
  'gi',
);
/** A message that hands over the value, as in `Possible password: 'tulip'`, whatever its rule is called. */
const GIVES_SECRET = /\b(?:passw(?:or)?d|secret|credential|api.?key)s?(?: found| detected)?(?: ?[:=] ?["'`]| ["'])/i;
/** Where a scanner does not describe its rule, the start of the message stands in for the title. */
const REPORTS_SECRET =
  /^(?:possible |potential |use of )?(?:hard.?coded|found|detected|exposed|leaked) (?:\w+ ){0,3}(?:password|secret|credential|token|key)/i;
const QUOTED = /(?<!\w)(["'`])(.+?)\1(?!\w)/gs;
const LITERAL = /(["'`])((?:\\.|(?!\1)[^\\\n])*)\1/g;
const ASSIGNMENT = /\b(\w+)["'\]]{0,2}[ \t]*[:=]+[ \t]*(?=([^\s"'`,;]*))/g;
/** The rest of a line of settings, after its assignment or tag. With a bracket, it is code. */
const UNQUOTED_VALUE = /[:=>][^:=>(\n]*(?![^\n:=>])/g;
const WORD = /[\p{L}\p{N}_]{4,}/gu;
/** Longer than the names of algorithms, such as `sha256` and `base64`. */
const GENERATED_WORD = /^(?=.*\d)(?=.*\p{L}).{8,}/u;

const wordsOf = (text: string): string =>
  text
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z\d]+/gi, ' ')
    .replace(OTHER_THING, '');

/** `names` are the rule's title, name and tags. Its advice may mention anything. */
export function isAboutSecrets(rule: { id: string; scanner: string; names: string[] }, message: string): boolean {
  const { id, scanner, names } = rule;
  if ([id, scanner, ...names].some((name) => ABOUT_SECRETS.test(wordsOf(name)))) return true;
  return (
    SECRET_ID.test(wordsOf(id)) || GIVES_SECRET.test(message) || (names.length === 0 && REPORTS_SECRET.test(message))
  );
}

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
