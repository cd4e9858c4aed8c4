// GitHub finds mentions, references, emoji, math and links in text after it has undone Markdown's escapes.
// Only code is exempt, so a word that could be one of them is set as code. It stays readable and searchable.
import { plainText } from '../text/plain.js';

const WORD_OR_MARK = /[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g;
const LIVE_ON_GITHUB =
  /[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i;
const INLINE_MARK = /[*~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu;
const CLOSING_PUNCTUATION = /[.,;]$/;

const ESCAPES: ReadonlyMap<string, string> = new Map([
  ['&', '&amp;'],
  ['<', '&lt;'],
  ['>', '&gt;'],
  ['`', '&#96;'],
  ['|', '\\|'],
  ['[', '\\['],
  [']', '\\]'],
  ['\\', '\\\\'],
]);

function escapeWord(word: string): string {
  if (!LIVE_ON_GITHUB.test(word)) {
    return ESCAPES.get(word) ?? word.replace(INLINE_MARK, (mark) => ESCAPES.get(mark) ?? `\\${mark}`);
  }
  return CLOSING_PUNCTUATION.test(word) ? `\`${word.slice(0, -1)}\`${word.at(-1)}` : `\`${word}\``;
}

function escapeLine(line: string): string {
  return line.replace(WORD_OR_MARK, escapeWord);
}

/** The first characters of a paragraph could open a list or draw a rule. */
function inline(markdown: string): string {
  return markdown.replace(/^[-+=]/, '\\$&').replace(/^(\d{1,9})([.)])(?= |$)/, '$1\\$2');
}

/** Text that reads the same in a paragraph, a heading, a table cell or a link. */
export function markdownText(text: string): string {
  return inline(escapeLine(plainText(text).trim()));
}

/** Backticks and pipes stand between code spans: no way of writing them inside one works in every table. */
export function markdownCode(text: string): string {
  return plainText(text).replace(/[^|`]+|[|`]/g, (part) =>
    part === '|' || part === '`' ? escapeWord(part) : `\`${part}\``,
  );
}

/** A sentence of the product's own, whose commands are in backticks and whose quotations are in double quotes. */
export function markdownSentence(sentence: string): string {
  const parts = plainText(sentence)
    .trim()
    .split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/);
  const isCommand = (part: string, index: number): boolean => index % 2 === 1 && part.startsWith('`');
  return inline(
    parts.map((part, index) => (isCommand(part, index) ? markdownCode(part.slice(1, -1)) : escapeLine(part))).join(''),
  );
}
