// Finds the pieces of a document with a CommonMark parser.
import type { Definition, Nodes, Parent } from 'mdast';
import { type CompileContext, fromMarkdown, type Token } from 'mdast-util-from-markdown';
import { once, rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import { redact } from '../../text/credentials.js';
import type { Markdown } from './document.js';
import type { Piece, Written } from './mention.js';

/** A link in its paragraph, heading or table row. */
export interface LinkInProse {
  url: string;
  start: number;
  paragraph: Range;
  sentence(): string;
}

export interface Parsed {
  pieces: Piece[];
  links: LinkInProse[];
  comments: Written[];
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n(?=[\w#"'])[\s\S]*?\n\1[ \t]*(?=\r?\n|$)/;
/** MDX has its own form of comment. */
const COMMENT_OR_ADDRESS =
  /(?<comment><!--[\s\S]*?(?:-->|$)|\{\/\*[\s\S]*?(?:\*\/\}|$))|(?<=\s(?:href|src|srcset)=["'])[^"'<>\n]+|(?<=\s(?:href|src)=)[^\s"'<>{]+/gi;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]["')*_]*\s+|[。！？]/g;
/** The parser's time grows with the square of the depth. */
const DEEP_QUOTE = /(?:> {0,4}){100,}/g;
/** MDX's `<Note>`, or MkDocs' `!!! note` and `=== "Tab"`. What they hold is Markdown, however far it is indented. */
const COMPONENT = /^([ \t]*)(?:<(?=\/?[A-Z][a-z])|[!?=](?=(?:!!|\?\?\+?|==) \S))/gm;
/** CommonMark takes `[^1]: words` for the definition of a link. */
const FOOTNOTE = /^\[(?=\^)/gm;
/** Agents' files often wrap a section in a tag such as `<rules>`, which CommonMark takes for the start of HTML. */
const SECTION_TAG = /^([ \t]*)<(?=\/?(?!pre\b|code\b|script\b|style\b|textarea\b|\w*example)[a-z][\w-]*>[ \t]*\r?$)/gim;
const PARAGRAPH_ROW_OR_BRACKET = /(?<paragraph>\n[ \t]*(?:\r?(?=\n)|[-*+] |\d+\. ))|(?<row>\n\|)|[[\]].|<!/g;
const MAX_BRACKETS = { row: 500, anywhere: 2000 };

/** The parser's time grows with the square of a paragraph's brackets, so a paragraph with very many is read as several. */
function inShortParagraphs(text: string): string {
  let brackets = 0;
  return text.replace(PARAGRAPH_ROW_OR_BRACKET, (found, paragraph, row) => {
    const isCut = !paragraph && brackets > (row ? MAX_BRACKETS.row : MAX_BRACKETS.anywhere);
    brackets = paragraph || isCut ? 0 : brackets + 1;
    return isCut ? '\n\n' : found;
  });
}

const rangeOf = ({ position }: Nodes): Range => ({
  start: position?.start.offset ?? 0,
  end: position?.end.offset ?? 0,
});

/** Each node with its parent, in the order of the text. Nesting may be too deep for recursion. */
function* walk(root: Nodes): Generator<{ node: Nodes; parent: Nodes | null }> {
  const pending: { node: Nodes; parent: Nodes | null }[] = [{ node: root, parent: null }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    const parent = next.node;
    if ('children' in parent) for (const node of parent.children.toReversed()) pending.push({ node, parent });
  }
}

function treeOf(text: string): { root: Nodes; destinations: Map<unknown, Range> } {
  const destinations = new Map<unknown, Range>();
  function destination(this: CompileContext, { start, end }: Token): undefined {
    destinations.set(this.stack.at(-1), { start: start.offset, end: end.offset });
    this.buffer();
  }
  // Every replacement keeps the offsets.
  const body = text.replace(FRONT_MATTER, (matter) => matter.replace(/[^\r\n]/g, ' ')).replace(/^\ufeff/, ' ');
  const unwrapped = body.replace(COMPONENT, '$1 ').replace(DEEP_QUOTE, (marks) => ' '.repeat(marks.length));
  // Emphasis changes nothing about a mention, and is the slowest thing to parse.
  const disable = { null: unwrapped === body ? ['attention'] : ['attention', 'codeIndented'] };
  const enter = { resourceDestinationString: destination, definitionDestinationString: destination };
  const markdown = inShortParagraphs(unwrapped.replace(SECTION_TAG, '$1.').replace(FOOTNOTE, '.'));
  return { root: fromMarkdown(markdown, { extensions: [{ disable }], mdastExtensions: [{ enter }] }), destinations };
}

export const parsed = rememberedWeakly(({ text }: Markdown): Parsed => {
  const { root, destinations } = treeOf(text);
  const nodes = [...walk(root)];
  const definitions = new Map<string, Definition>();
  for (const { node } of nodes.toReversed()) if (node.type === 'definition') definitions.set(node.identifier, node);
  const urlOf = (node: Nodes | null): string | undefined =>
    node?.type === 'linkReference'
      ? definitions.get(node.identifier)?.url
      : node?.type === 'link'
        ? node.url
        : undefined;
  const written = ({ start, end }: Range): Written => ({ text: text.slice(start, end), start });

  const found: Parsed = { pieces: [], links: [], comments: [] };
  for (const { node, parent } of nodes) {
    const whole = (): Written => written(rangeOf(node));
    const [destination, url] = [destinations.get(node), urlOf(node)];
    if (destination && 'url' in node) found.pieces.push({ kind: 'link', url: node.url, ...written(destination) });
    if (url !== undefined && parent) found.links.push(inProse(url, node, parent as Parent, text));
    if (node.type === 'text' && !destinations.has(parent)) found.pieces.push({ kind: 'text', ...whole() });
    if (node.type === 'inlineCode') {
      const start = whole().start + Math.max(whole().text.indexOf(node.value), 0);
      found.pieces.push({ kind: 'span', text: node.value, start, labels: urlOf(parent) });
    }
    if (node.type === 'code') found.pieces.push({ kind: 'block', language: node.lang ?? '', ...withoutTitle(whole()) });
    // The attributes of a component are text by now.
    if (node.type === 'html' || (node.type === 'text' && !whole().text.includes('<!--'))) addHtml(whole(), found);
  }
  return found;
});

function withoutTitle({ text, start }: Written): Written {
  const title = /^\s*(?:```|~~~).*/.exec(text)?.[0].length ?? 0;
  return { text: text.slice(title), start: start + title };
}

function addHtml(html: Written, { pieces, comments }: Parsed): void {
  for (const { 0: text, index, groups } of html.text.matchAll(COMMENT_OR_ADDRESS)) {
    const start = html.start + index;
    if (groups?.comment) comments.push({ text, start });
    else pieces.push({ kind: 'link', url: text, text, start });
  }
}

function inProse(url: string, link: Nodes, parent: Parent, text: string): LinkInProse {
  const { start } = rangeOf(link);
  const lineStart = text.lastIndexOf('\n', start) + 1;
  // CommonMark has no tables, and takes one for a paragraph.
  const isRow = /^[\s>]*\|/.test(text.slice(lineStart, lineStart + 20));
  const row = (): Range => ({ start: lineStart, end: text.indexOf('\n', start) + 1 || text.length });
  const paragraph = isRow ? row() : rangeOf(parent as Nodes);
  return { url, start, paragraph, sentence: once(() => sentenceAround(link, parent, isRow)) };
}

function wordsOf(node: Nodes): string {
  if (node.type === 'text') return node.value.replace(/\*{1,3}/g, '');
  if (node.type === 'inlineCode') return node.value;
  return 'children' in node ? node.children.map(wordsOf).join('') : node.type === 'break' ? '\n' : '';
}

/** A paragraph's words, where each of its nodes starts in them, and where its sentences and lines end. */
const proseOf = rememberedWeakly(({ children }: Parent) => {
  const spans = new Map<unknown, Range>();
  let words = '';
  for (const child of children) {
    const start = words.length;
    words += wordsOf(child);
    spans.set(child, { start, end: words.length });
  }
  const endsOf = (end: RegExp): number[] => Array.from(words.matchAll(end), (match) => match.index + match[0].length);
  return { words, spans, sentenceEnds: endsOf(SENTENCE_END), lineEnds: endsOf(/\n/g) };
});

function sentenceAround(link: Nodes, parent: Parent, isRow: boolean): string {
  const { words, spans, sentenceEnds, lineEnds } = proseOf(parent);
  const { start, end } = spans.get(link) as Range;
  const ends = isRow ? lineEnds : sentenceEnds;
  const firstFrom = (offset: number): number => firstIndex(ends.length, (at) => (ends[at] as number) >= offset);
  // A package with a credential is refused, and Markdown never is.
  return redact(words.slice(ends[firstFrom(start + 1) - 1] ?? 0, ends[firstFrom(end)]))
    .replace(/\s+/g, ' ')
    .trim();
}
