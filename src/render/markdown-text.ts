// GitHub finds mentions, references, emoji, math and links after it has undone Markdown's escapes, so escaping does not
// stop them. Only code spans do, so any word that could be one is written as code.
import { plainText } from '../text/plain.js';
import { encodePath } from '../text/uri.js';

const WORD_OR_MARK = /[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g;
const AUTOLINKED =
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
  if (!AUTOLINKED.test(word)) {
    return ESCAPES.get(word) ?? word.replace(INLINE_MARK, (mark) => ESCAPES.get(mark) ?? `\\${mark}`);
  }
  return CLOSING_PUNCTUATION.test(word) ? `\`${word.slice(0, -1)}\`${word.at(-1)}` : `\`${word}\``;
}

function escapeLine(line: string): string {
  return line.replace(WORD_OR_MARK, escapeWord);
}

/** Escapes a start that Markdown would read as a list item or a horizontal rule. */
function escapeStart(markdown: string): string {
  return markdown.replace(/^[-+=]/, '\\$&').replace(/^(\d{1,9})([.)])(?= |$)/, '$1\\$2');
}

/** Escapes text for a paragraph, a heading, a table cell or a link. */
export function markdownText(text: string): string {
  return escapeStart(escapeLine(plainText(text).trim()));
}

/** Text as a code span. Backticks and pipes are put between spans, since no escape for them works in every table. */
export function markdownCode(text: string): string {
  return plainText(text).replace(/[^|`]+|[|`]/g, (part) =>
    part === '|' || part === '`' ? escapeWord(part) : `\`${part}\``,
  );
}

/** A fenced block. Its fence is longer than any run of backticks in it, so no line can end it. */
export function markdownFence(lines: readonly string[], language: string): string[] {
  const longest = (lines.join('\n').match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const fence = '`'.repeat(longest + 1);
  return [fence + language, ...lines.map(plainText), fence];
}

/** One of our own messages: text in backticks stays code, and the rest is escaped. */
export function markdownSentence(sentence: string): string {
  const parts = plainText(sentence)
    .trim()
    .split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/);
  const isCommand = (part: string, index: number): boolean => index % 2 === 1 && part.startsWith('`');
  return escapeStart(
    parts.map((part, index) => (isCommand(part, index) ? markdownCode(part.slice(1, -1)) : escapeLine(part))).join(''),
  );
}

/** The end of a link to a file on GitHub, or to some of its lines. */
export function fileLink(path: string, line?: number | null, lastLine?: number | null): string {
  // GitHub shows these as pages or grids, where a line cannot be linked to.
  const view = line && /\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? '?plain=1' : '';
  const lines = line ? `#L${line}${lastLine && lastLine > line ? `-L${lastLine}` : ''}` : '';
  return `${encodePath(path)}${view}${lines}`;
}
