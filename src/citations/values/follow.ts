// What became of a cited value.

import type { Caveat, Fate, LayoutHint, Origin, ValuePlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { type Excerpt, readExcerpt, suggestionFor } from '../excerpt.js';
import { FILE_GONE, followPath } from '../follow-path.js';
import { diffOf } from '../line-diff.js';
import type { Search } from '../search.js';
import { isInConflict } from '../text/conflict-markers.js';
import type { Artifact } from './artifact.js';
import { findLayoutHint } from './layout-hint.js';
import { isSameInNotebook } from './notebook-text.js';
import { openArtifact } from './open.js';
import { selectorKey } from './selector.js';

/** The origin's place must select a value. */
export async function followValue(origin: Origin<ValuePlace>, to: Snapshot, search: Search): Promise<Fate<ValuePlace>> {
  const { tree: from, place: old } = origin;
  const file = await followPath(old.path, from, to, search.history);
  if (file.state === 'gone') return FILE_GONE;
  if (file.state === 'not-searched') return file;
  const place = file.state === 'moved' ? { ...old, path: file.path } : old;

  const blob = from.blobId(old.path);
  const isSameFile = blob !== null && blob === to.blobId(place.path);
  const now = isSameFile ? place : await placeNow(origin, to, place, search);
  const [was, is] = await Promise.all([
    readExcerpt(isSameFile ? to : from, isSameFile ? place : old),
    readExcerpt(to, now ?? place),
  ]);
  if (was.state !== 'found') return { state: 'not-searched', path: old.path, reason: { kind: 'no-origin' } };
  if (now && is.state === 'found') {
    const isInPlace = now.path === old.path && selectorKey(now) === selectorKey(old);
    if (is.hash === was.hash) return { state: isInPlace ? 'holds' : 'moved', now, cited: is.cited };
    const selected = ({ pointer }: ValuePlace, json: string) => ({ pointer: pointer ?? '', value: JSON.parse(json) });
    if (isSameInNotebook(selected(old, was.text), selected(now, is.text)))
      return { state: 'reformatted', now, cited: is.cited };
  }
  const layout = await findLayoutHint(to, place, was.hash);
  if (now === null && is.state === 'found' && layout === null) {
    return {
      state: 'stale',
      loss: { kind: 'replaced' },
      cited: is.cited,
      isGap: true,
      caveats: [{ kind: 'another-row' }],
    };
  }
  return stale(is, now ?? place, { layout, isSameCell: !(await isConflicted(to, place, is)) }, search);
}

/** For a value whose earlier version is unknown, by what its place holds now. */
export async function staleValue(
  tree: Snapshot,
  place: ValuePlace,
  hash: string,
  search: Search,
): Promise<Fate<ValuePlace>> {
  const [there, layout] = await Promise.all([readExcerpt(tree, place), findLayoutHint(tree, place, hash)]);
  // A number may now be that of another row or element.
  const isNumbered = typeof place.row === 'number' || /\/\d+(?:\/|$)/.test(place.pointer ?? '');
  return stale(there, place, { layout, isSameCell: !isNumbered && !(await isConflicted(tree, place, there)) }, search);
}

/** In a table, conflict markers and both sides of the conflict are read as rows. */
async function isConflicted(tree: Snapshot, { path, encoding }: ValuePlace, there: Excerpt): Promise<boolean> {
  const file = await readCited(tree, path, encoding);
  return there.state === 'found' && 'text' in file && isInConflict(file, there.cited);
}

function stale(
  there: Excerpt,
  place: ValuePlace,
  { layout, isSameCell }: { layout: LayoutHint | null; isSameCell: boolean },
  search: Search,
): Fate<ValuePlace> {
  if (there.state === 'unreadable') {
    if (layout === null) return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
    return { state: 'stale', loss: { kind: 'changed' }, cited: null, caveats: [layout] };
  }
  if (there.state === 'found') {
    const changed = { state: 'stale', loss: { kind: 'changed' }, cited: there.cited } as const;
    if (layout !== null) return { ...changed, caveats: [layout] };
    return isSameCell ? { ...changed, successor: place } : changed;
  }
  const miss: Caveat = {
    kind: 'miss',
    path: place.path,
    miss: there.miss,
    suggestion: suggestionFor(there, search.suggester),
  };
  const where = there.cited ? { cited: there.cited, isGap: true as const } : { cited: null };
  return { state: 'stale', loss: { kind: 'gone' }, ...where, caveats: layout ? [miss, layout] : [miss] };
}

/** `place` is the origin's, at the file's path in `to`. */
async function placeNow(
  origin: Origin<ValuePlace>,
  to: Snapshot,
  place: ValuePlace,
  { history }: Search,
): Promise<ValuePlace | null> {
  const [before, after] = await Promise.all([artifactIn(origin.tree, origin.place), artifactIn(to, place)]);
  if (!before || !after || !('value' in before.select(place))) return null;
  const selector = await before.follow(place, after, diffOf(history));
  return selector && { ...place, ...selector };
}

async function artifactIn(tree: Snapshot, place: ValuePlace): Promise<Artifact | null> {
  const file = await readCited(tree, place.path, place.encoding);
  const artifact = 'unreadable' in file ? file : await openArtifact(file, place.path, place);
  return 'select' in artifact ? artifact : null;
}
