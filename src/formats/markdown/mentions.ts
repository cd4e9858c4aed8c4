// Decides which pieces of a document are mentions. The rules are narrow on purpose.
import { remembered } from '../../collections/memo.js';
import type { Scope } from './choice.js';
import { scriptMentions } from './commands.js';
import type { Markdown } from './document.js';
import { linesAtEnd, linkMention } from './links.js';
import type { LinkMention, Mention, Piece, Written } from './mention.js';
import { treeEntries } from './trees.js';
import {
  AGENT_FILE,
  CHECKED_OR_STRUCK,
  MARKDOWN_FILE,
  PAST_OR_EXAMPLE,
  SHELL_FENCE,
  SOURCE_FILE,
} from './vocabulary.js';

/** Any path but a glob, perhaps with `:12`, `::name` or `#L12`. A space may come after a folder: `docs/My guide.md`. */
const PATH = /^(?<path>[^\s*?{}<>|=:#'"]+|[^\s*?{}<>|=:#'"/]+\/[^*?{}<>|=:#'"]+\.\w+)(?:[:#]\S+)?$/;
/** `add_item`, `shop.Cart.add_item(item)`, `is_empty?` or `OrderList<T>`. */
const NAME = /^(?:(?<qualifier>\w+)(?:\.|::|#))*(?<name>[a-z_]\w*)[?!]?(?:\([^()]*\)|<[^<>]*>)?$/i;
const IMPORT_OR_URL = /(?<=^|[\s(<*])(?:@[\p{L}\p{M}\p{N}_./-]+|https?:\/\/[^\s<>()|*]+)/gu;
const MAX_SPAN_LENGTH = 500;
const SILENCER = /^(?:<!--|\{\/\*)\s*evidence-check:\s*ignore(-file)?(?!-?\w)/;

/** `retryJob` and `retry_job` are hardly words of a sentence, as `retry` and `RETRY` may be. */
export const isDistinctive = (name: string): boolean =>
  /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[a-zA-Z\d]_+[a-zA-Z\d]/.test(name);

/** The names in a text's code spans, and a few more, without parsing it. */
export const namesInSpans = (text: string): string[] =>
  text.split('`').flatMap((part) => (part.length <= MAX_SPAN_LENGTH && NAME.exec(part.trim())?.groups?.name) || []);

/** `path` is the document's. */
export function mentionsIn(piece: Piece, path: string, scope: Scope): Mention[] {
  if (scope === 'none') return [];
  if (piece.kind === 'link') return [linkMention(piece, piece.url) ?? []].flat();
  if (piece.kind === 'text') return linksInText(piece, path);
  if (scope === 'links') return [];
  if (piece.kind === 'span') {
    const isAboutElsewhere = piece.labels !== undefined && /^https?:/.test(piece.labels);
    return isAboutElsewhere || piece.text.length > MAX_SPAN_LENGTH ? [] : spanMentions(piece);
  }
  const { language } = piece;
  return [...treeEntries(piece, language), ...(SHELL_FENCE.test(language) ? scriptMentions(piece) : [])];
}

function linksInText(piece: Written, path: string): LinkMention[] {
  return [...piece.text.matchAll(IMPORT_OR_URL)].flatMap(({ 0: found, index }): LinkMention | [] => {
    const [text, start] = [found.replace(/[.,;:!?]{1,5}$/, ''), piece.start + index];
    if (!text.startsWith('@')) return linkMention({ text, start }) ?? [];
    const link = AGENT_FILE.test(path) && /[./]/.test(text) && linkMention({ text: text.slice(1), start: start + 1 });
    return link ? { ...link, from: 'either' } : [];
  });
}

function spanMentions(span: Written): Mention[] {
  const { text, start } = span;
  const path = PATH.exec(text)?.groups?.path;
  if (path && (path.includes('/') || SOURCE_FILE.test(path) || MARKDOWN_FILE.test(path))) {
    const isSlashCommand = /^\/[^/]*\/?$/.test(path);
    return isSlashCommand ? [] : [{ kind: 'span', text: path, start, path, lines: linesAtEnd(span) }];
  }
  const { name, qualifier } = NAME.exec(text)?.groups ?? {};
  if (name) return isDistinctive(name) ? [{ kind: 'name', text, start, name, qualifier }] : [];
  return scriptMentions(span).map((mention) => ({ ...mention, start }));
}

/** Tests whether a comment silences what is at an offset. */
export function silencedBy(comments: readonly Written[], document: Markdown): (offset: number) => boolean {
  const lines = new Set<number>();
  for (const { text, start } of comments) {
    const silencer = SILENCER.exec(text);
    if (silencer?.[1]) return () => true;
    if (!silencer) continue;
    let { line } = document.positionAt(start);
    lines.add(line);
    if (document.lineAt(start).replace(/^[>\s]+/, '') !== text) continue;
    // A formatter puts an empty line after a comment that stands alone.
    while (document.lines()[line] === '') line++;
    lines.add(line + 1);
  }
  return (offset) => lines.has(document.positionAt(offset).line);
}

/** Leaves out what a line says of the past, as an example or as a task. A link has to work all the same. */
export function aboutThePresent(mentions: readonly Mention[], document: Markdown): Mention[] {
  const isExcused = remembered((line: string) => {
    const words = line.replace(/`[^`]*`|\]\([^()]*\)|[\w.-]{0,100}\/[\w./-]*/g, ' ');
    return CHECKED_OR_STRUCK.test(line) || PAST_OR_EXAMPLE.test(words);
  });
  return mentions.filter(({ kind, start }) => kind === 'link' || !isExcused(document.lineAt(start)));
}
