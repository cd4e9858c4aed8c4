import { isSameFile } from '../citations/follow-path.js';
import { groupBy } from '../collections/groups.js';
import { CannotRun } from '../model/errors.js';
import { indented } from '../text/lines.js';
import { folderOf, withLines } from '../text/paths.js';
import { counted, listed } from '../text/phrases.js';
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

export interface Impact extends Partial<AskedPlace> {
  /** What was asked about. When that is one place, `path` and `lines` repeat it. */
  places: AskedPlace[];
  /** The places are the files that this change touches. */
  is_change: boolean;
  items: (Pick<CheckedItem, 'kind' | 'id' | 'title' | 'dismissal' | 'resolution'> & {
    document: string;
    citations: Omit<CitedPlace, 'read'>[];
  })[];
  /** How many packages and findings documents were read. */
  documents: number;
  /** The documents that are refused, so that nothing is known of what they cite. */
  refused: string[];
}

type Touches = (place: Pick<CitedPlace, 'path' | 'start_line' | 'end_line'>) => boolean;

/** With no places, it takes the files that this change touches. */
export async function impact(asked: readonly AskedPlace[], context: AuthoringContext): Promise<Impact> {
  const places = asked.length > 0 ? [...asked] : await changedFiles(context);
  const touches = toucherOf(places);
  const { usable, refused } = await citingDocuments(context.side);
  const items = await Promise.all(
    usable.map(async (reading) => restingOn(touches, reading.path, await checkedItems(reading, context))),
  );
  return {
    ...(asked.length === 1 && asked[0]),
    places,
    is_change: asked.length === 0,
    items: items.flat(),
    documents: usable.length,
    refused: refused.map(({ path }) => path),
  };
}

async function changedFiles({ side, base }: AuthoringContext): Promise<AskedPlace[]> {
  if (!base) throw new CannotRun('There is no base to compare with here, so `impact` needs a path.');
  const paths = [...new Set((await Promise.all([base.paths(), side.tree.paths()])).flat())].sort();
  const isSame = await Promise.all(paths.map((path) => isSameFile(base, side.tree, path)));
  return paths.filter((_, at) => !isSame[at]).map((path) => ({ path, lines: null }));
}

function restingOn(touches: Touches, document: string, statements: readonly CheckedItem[]): Impact['items'] {
  // An evidence row is worth a line of its own only when nothing rests on it.
  const used = new Set(statements.flatMap(({ kind, citations }) => (kind === 'evidence' ? [] : citations)));
  return statements.flatMap(({ kind, id, title, dismissal, resolution, citations }) => {
    const touching = citations.filter(
      (place) => [place, ...(place.causes ?? [])].some(touches) && !(kind === 'evidence' && used.has(place)),
    );
    if (touching.length === 0) return [];
    return [
      { document, kind, id, title, dismissal, resolution, citations: touching.map(({ read: _, ...place }) => place) },
    ];
  });
}

function foldersAround(path: string): string[] {
  return path === '' ? [] : [folderOf(path), ...foldersAround(folderOf(path))];
}

/** A change may touch thousands of files, so they are looked up and not gone through. */
function toucherOf(places: readonly AskedPlace[]): Touches {
  const byPath = groupBy(places, ({ path }) => path);
  const around = new Set(places.flatMap(({ path }) => foldersAround(path)));
  return ({ path, start_line, end_line }) => {
    if (path === null) return false;
    if (around.has(path) || foldersAround(path).some((folder) => byPath.has(folder))) return true;
    return (byPath.get(path) ?? []).some(
      ({ lines }) =>
        lines === null || start_line === null || (start_line <= lines.end && lines.start <= (end_line ?? start_line)),
    );
  };
}

export function describeImpact({ places, is_change, items, documents, refused }: Impact): string[] {
  const place = is_change
    ? `the ${counted(places.length, 'file')} that this change touches`
    : listed(places.map(({ path, lines }) => withLines(path || 'the repository', lines)));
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
