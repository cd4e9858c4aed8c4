// Reads the address of a link.

import { folderOf, resolvePath } from '../../text/paths.js';
import type { Lines, LinkMention, Written } from './mention.js';
import { DATA_FILE, SOURCE_FILE } from './vocabulary.js';

/** As generated wikis and Cursor write a path from the repository's root. */
const FROM_ROOT = /^(?:file:\/\/(?!\/)|mdc:|\/(?!\/))/;
const HOSTED =
  /^https?:\/\/(?:raw\.githubusercontent\.com\/(?<raw>[\w.-]+\/[\w.-]+)|[\w.:-]+\/(?<page>[\w.-]+\/[\w.-]+)\/(?:blob|tree|raw))\/(?:refs\/heads\/)?(?<branch>[\w.-]+)\//;
const ELSEWHERE = /^(?:[a-z][\w+.-]*:|\/\/)/i;

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A file may be called `100%.md`.
    return text;
  }
}

/** The line numbers that a text ends in, after `:` or `#`. */
export function linesAtEnd({ text, start }: Written): Lines | undefined {
  const match = /(?<=:)(\d{1,9})(?:[-–](\d{1,9}))?(?=(?::\d+)?$)|(?<=#)L(\d{1,9})(?:-L?(\d{1,9}))?$/.exec(text);
  if (!match) return undefined;
  const [first = 0, last = first] = match.slice(1).filter(Boolean).map(Number);
  return { text: match[0], start: start + match.index, lines: { start: first, end: last } };
}

/** Null for a link to another site, or within the page. `url` is `written` without Markdown's escapes. */
export function linkMention(written: Written, url = written.text): LinkMention | null {
  const hosted = HOSTED.exec(url);
  const prefix = (hosted ?? FROM_ROOT.exec(url))?.[0] ?? '';
  if (prefix === '' && ELSEWHERE.test(url)) return null;
  const pathIn = (address: string): string => address.slice(prefix.length).split(/[?#]/, 1)[0] ?? '';
  if (pathIn(url) === '') return null;
  const { raw = '', page = raw, branch = '' } = hosted?.groups ?? {};
  return {
    kind: 'link',
    text: pathIn(written.text),
    start: written.start + prefix.length,
    path: decoded(pathIn(url)),
    from: prefix === '' ? 'document' : prefix === 'mdc:' ? 'either' : 'root',
    fragment: decoded(/#(.*)/.exec(url)?.[1] ?? ''),
    lines: url.includes('#') ? linesAtEnd(written) : undefined,
    ...(hosted && { hosted: { repository: page.toLowerCase(), branch } }),
  };
}

/** A quick test that spares most documents a closer look. */
export const mayLinkToDefinition = (text: string): boolean => /\.(?!md#|mdx#|html#)\w{1,6}#(?!L\d)/.test(text);

/** For a link such as `../src/pay.py#pay` in the document at this path. */
export function definitionLinkedBy(url: string, document: string): { path: string; symbol: string } | null {
  const link = linkMention({ text: url, start: 0 });
  if (!link || link.hosted || /^(?:$|L?\d|:~:|\/)/.test(link.fragment)) return null;
  const path = resolvePath(link.from === 'document' ? folderOf(document) : '', link.path);
  return path !== null && (SOURCE_FILE.test(path) || DATA_FILE.test(path)) ? { path, symbol: link.fragment } : null;
}
