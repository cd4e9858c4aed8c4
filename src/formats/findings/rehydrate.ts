import { type CitedFile, readCited, type Unreadable } from '../../citations/cited-file.js';
import type { Miss } from '../../citations/values/artifact.js';
import { openArtifact } from '../../citations/values/open.js';
import { remember } from '../../collections/memo.js';
import { canonical, sha256 } from '../../json/canonical.js';
import type { Cited } from '../../model/report.js';
import type { Snapshot } from '../../model/snapshot.js';
import { counted } from '../../text/phrases.js';
import { type Citation, type Place, placeKey } from './document.js';
import type { Anchor } from './findings.schema.js';
import { describePosition, spanOf } from './place.js';

export type Rehydrated =
  /** `text` is what the hash is taken over: the excerpt, or the RFC 8785 text of the value. */
  | { state: 'found'; text: string; hash: string; cited: Cited }
  /** `miss` completes "The file …". `cited` is what is nearest to the place, where anything is. */
  | ({ state: 'no-file' | 'out-of-range'; cited?: Cited } & Miss)
  | { state: 'unreadable'; unreadable: string };

const placesOfFile = new WeakMap<CitedFile, Map<string, Rehydrated | Promise<Rehydrated>>>();

/** What a place selects in the file at this repository path, or why nothing. Start all calls, then await them. */
export async function rehydrate(tree: Snapshot, path: string, place: Place): Promise<Rehydrated> {
  return placeIn(await readCited(tree, path), path, place);
}

/** Only an artifact has to be waited for. */
function placeIn(file: CitedFile | Unreadable, path: string, place: Place): Rehydrated | Promise<Rehydrated> {
  if ('unreadable' in file) {
    if (file.cause === 'missing') return { state: 'no-file', miss: 'does not exist' };
    if (file.cause === 'directory') return { state: 'no-file', miss: 'is a folder' };
    return { state: 'unreadable', unreadable: file.unreadable };
  }
  const places = remember(placesOfFile, file, () => new Map());
  return remember(places, placeKey(place), () =>
    place.kind === 'artifact' ? valueIn(file, path, place) : excerptIn(file, path, place),
  );
}

/** Where the anchor holds in this snapshot; null when it does not. */
export async function holdsAt(tree: Snapshot, { anchor, path }: Citation): Promise<Cited | null> {
  return citedIfHolds(await rehydrate(tree, path, anchor), anchor);
}

/** `holdsAt` for a whole document, where a chain of promises for each anchor would cost more than its hash. */
export async function whereEachHolds(
  tree: Snapshot,
  citations: readonly { anchor: Anchor; path: string | null }[],
): Promise<Map<Anchor, Cited>> {
  const anchorsByPath = new Map<string, Anchor[]>();
  for (const { anchor, path } of citations) if (path !== null) remember(anchorsByPath, path, () => []).push(anchor);
  const holding = new Map<Anchor, Cited>();
  await Promise.all(
    [...anchorsByPath].map(async ([path, anchors]) => {
      const file = await readCited(tree, path);
      const places = await Promise.all(anchors.map((anchor) => placeIn(file, path, anchor)));
      anchors.forEach((anchor, index) => {
        const cited = citedIfHolds(places[index] as Rehydrated, anchor);
        if (cited) holding.set(anchor, cited);
      });
    }),
  );
  return holding;
}

function citedIfHolds(rehydrated: Rehydrated, anchor: Anchor): Cited | null {
  return rehydrated.state === 'found' && rehydrated.hash === anchor.hash ? rehydrated.cited : null;
}

export const isBlank = (excerpt: string): boolean => !/\S/.test(excerpt);

function excerptIn(file: CitedFile, path: string, place: Exclude<Place, { kind: 'artifact' }>): Rehydrated {
  const span = spanOf(place);
  const text = file.excerpt(span);
  if (text !== null && !isBlank(text)) {
    return { state: 'found', text, hash: sha256(text), cited: { path, ...file.linesOf(span) } };
  }
  const position = describePosition(place);
  const size = span.unit === 'lines' ? counted(file.lineCount, 'line') : counted(file.characterCount, 'character');
  let miss = `has ${size}, so it has no ${position}`;
  if (span.end < span.start) miss = `has no ${position}: the range ends before it starts`;
  else if (text !== null) miss = `is empty or only white space at ${position}, which is no evidence`;
  return { state: 'out-of-range', miss };
}

async function valueIn(
  file: CitedFile,
  path: string,
  place: Extract<Place, { kind: 'artifact' }>,
): Promise<Rehydrated> {
  const artifact = await openArtifact(file, path, place);
  const selection = 'select' in artifact ? artifact.select(place) : artifact;
  if ('unreadable' in selection) return { state: 'unreadable', ...selection };
  const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
  if ('miss' in selection) return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
  if (typeof selection.value === 'string' && isBlank(selection.value)) {
    const miss = `is empty or only white space at ${describePosition(place)}, which is no evidence: cite the row or object that holds it`;
    return { state: 'out-of-range', miss, ...(lines && { cited: { path, ...lines } }) };
  }
  const text = canonical(selection.value);
  return { state: 'found', text, hash: sha256(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}
