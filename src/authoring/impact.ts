import { indented } from '../text/lines.js';
import { isWithin, withLines } from '../text/paths.js';
import { counted } from '../text/phrases.js';
import type { AuthoringContext } from './context.js';
import {
  type CheckedItem,
  type CitedPlace,
  checkedItems,
  describeCitation,
  describeSettled,
  headingOf,
} from './items.js';
import { citingDocuments, notSearched } from './tools.js';

export interface AskedPlace {
  /** A file or a folder; `''` is the root. */
  path: string;
  lines: { start: number; end: number } | null;
}

export interface Impact extends AskedPlace {
  items: (Pick<CheckedItem, 'kind' | 'id' | 'title' | 'dismissal' | 'resolution'> & {
    document: string;
    citations: Omit<CitedPlace, 'read'>[];
  })[];
  /** How many packages and findings documents were read. */
  documents: number;
  /** The documents that are refused, so that nothing is known of what they cite. */
  refused: string[];
}

export async function impact(code: AskedPlace, context: AuthoringContext): Promise<Impact> {
  const { usable, refused } = await citingDocuments(context.side);
  const items = await Promise.all(
    usable.map(async (reading) => restingOn(code, reading.path, await checkedItems(reading, context))),
  );
  return { ...code, items: items.flat(), documents: usable.length, refused: refused.map(({ path }) => path) };
}

function restingOn(code: AskedPlace, document: string, statements: readonly CheckedItem[]): Impact['items'] {
  // An evidence row is worth a line of its own only when nothing rests on it.
  const used = new Set(statements.flatMap(({ kind, citations }) => (kind === 'evidence' ? [] : citations)));
  return statements.flatMap(({ kind, id, title, dismissal, resolution, citations }) => {
    const touching = citations.filter((place) => touches(place, code) && !(kind === 'evidence' && used.has(place)));
    if (touching.length === 0) return [];
    return [
      { document, kind, id, title, dismissal, resolution, citations: touching.map(({ read: _, ...place }) => place) },
    ];
  });
}

function touches({ path, start_line, end_line }: CitedPlace, { path: asked, lines }: AskedPlace): boolean {
  if (path === null) return false;
  if (path !== asked) return isWithin(path, asked) || isWithin(asked, path);
  return lines === null || start_line === null || (start_line <= lines.end && lines.start <= (end_line ?? start_line));
}

export function describeImpact({ path, lines, items, documents, refused }: Impact): string[] {
  const place = withLines(path || 'the repository', lines);
  const read = counted(documents, 'package or findings document', 'packages and findings documents');
  const summary =
    items.length === 0
      ? `Nothing rests on ${place}, in ${read}.`
      : `${counted(items.length, 'item rests', 'items rest')} on ${place}.`;
  return [
    summary,
    ...items.flatMap((item, at) => [
      ...(item.document === items[at - 1]?.document ? [] : ['', item.document]),
      ...indented([
        headingOf(item),
        ...indented(describeSettled(item)),
        ...indented(item.citations.map(describeCitation)),
      ]),
    ]),
    ...refused.map(notSearched),
  ];
}
