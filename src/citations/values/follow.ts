// What became of a cited value.
import type { Fate, Intact, Origin, ValuePlace } from '../../model/citation.js';
import { isContainer } from '../../model/json.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { explainMiss, readExcerpt, readIfHash } from '../excerpt.js';
import { FILE_GONE, followPath } from '../follow-path.js';
import { positionKey } from '../place.js';
import type { Search } from '../search.js';
import type { Artifact } from './artifact.js';
import { layoutHint } from './layout-hint.js';
import { openArtifact } from './open.js';
import { findValue } from './search.js';

/** The origin's place must select a value. */
export async function followValue(origin: Origin<ValuePlace>, to: Snapshot, search: Search): Promise<Fate<ValuePlace>> {
  const { tree: from, place: old } = origin;
  const file = await followPath(old.path, from, to, search.history);
  if (file.state === 'gone') return FILE_GONE;
  if (file.state === 'not-searched') return { ...file, path: old.path };
  const place = file.state === 'moved' ? { ...old, path: file.path } : old;
  const excerpt = await readExcerpt(from, old);
  const hash = excerpt.state === 'found' ? excerpt.hash : '';
  async function intactAt(now: ValuePlace): Promise<Intact<ValuePlace> | null> {
    const found = await readIfHash(to, now, hash);
    const isInPlace = now.path === old.path && positionKey(now) === positionKey(old);
    return found && { state: isInPlace ? 'holds' : 'moved', now, cited: found.cited };
  }
  const same = await intactAt(place);
  if (same) return same;

  const [before, after] = await Promise.all([artifactIn(from, old), artifactIn(to, place)]);
  const selector = before && after && before.shifted(old, after);
  const shifted = selector && (await intactAt({ ...place, ...selector }));
  if (shifted) return shifted;
  if (before && after && mayHaveMoved(old, before, after)) {
    const { first, isOnly } = await findValue(to, place, hash, search);
    const moved = first && isOnly && (await findValue(from, old, hash, search)).isOnly && (await intactAt(first));
    if (moved) return moved;
  }
  return staleValue(to, place, hash, search);
}

/** For a value that is nowhere to be found, by what its place holds now. */
export async function staleValue(
  tree: Snapshot,
  place: ValuePlace,
  hash: string,
  search: Search,
): Promise<Fate<ValuePlace>> {
  const [there, layout] = await Promise.all([readExcerpt(tree, place), explainLayout(tree, place, hash)]);
  if (there.state === 'unreadable') {
    if (layout === null) return { state: 'unreadable', path: place.path, unreadable: there.unreadable };
    return { state: 'stale', what: 'changed', cited: null, caveat: layout };
  }
  if (there.state === 'found') {
    return {
      state: 'stale',
      what: 'changed',
      cited: there.cited,
      ...(layout ? { caveat: layout } : { successor: place }),
    };
  }
  const caveat = [explainMiss(place.path, there, search.suggester), layout].filter(Boolean).join(' ');
  return { state: 'stale', what: 'is gone', cited: there.cited ?? null, caveat };
}

/** Names the delimiter or header row that would explain why a table's value lacks this hash; null when none would. */
export async function explainLayout(tree: Snapshot, place: ValuePlace, hash: string): Promise<string | null> {
  const [file, excerpt] = await Promise.all([readCited(tree, place.path), readExcerpt(tree, place)]);
  return 'unreadable' in file ? null : layoutHint(file, place.path, { ...place, hash }, excerpt.state !== 'found');
}

/** A bare value whose place now holds another was edited, even if some other place has come to equal it. */
function mayHaveMoved(place: ValuePlace, before: Artifact, after: Artifact): boolean {
  const old = before.select(place);
  return 'miss' in after.select(place) || ('value' in old && isContainer(old.value));
}

async function artifactIn(tree: Snapshot, place: ValuePlace): Promise<Artifact | null> {
  const file = await readCited(tree, place.path);
  const artifact = 'unreadable' in file ? file : await openArtifact(file, place.path, place);
  return 'select' in artifact ? artifact : null;
}
