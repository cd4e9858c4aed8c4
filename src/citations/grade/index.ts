// Grades what became of an excerpt: an edit may be minor, and intact code may rest on something that changed.
import { once } from '../../collections/memo.js';
import type { Fate, Origin, TextPlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { isSameFile } from '../follow-path.js';
import { spanOf } from '../place.js';
import { readPair, readText } from '../text/changed-files.js';
import { changedNamesFor, mayUse, notCompared } from './files.js';

export { isMinorFor } from './statements.js';

const graders = once(() => import('./parse.js'));

/** `fate` is what `followText` gave. Start all calls, then await them, so that their reads share a batch. */
export async function gradeFate(
  { tree: from, place }: Origin<TextPlace>,
  to: Snapshot,
  fate: Fate<TextPlace>,
  symbol?: string,
): Promise<Fate<TextPlace>> {
  if (from === to || !('cited' in fate) || fate.cited === null) return fate;
  const [path, span] = [fate.cited.path, spanOf(place)];
  const [changedNames, isUntouched] = await Promise.all([
    changedNamesFor(from, to, place.path),
    path === place.path && isSameFile(from, to, path),
  ]);
  if (isUntouched && changedNames?.().size === 0) return fate;
  if (isUntouched && changedNames === null) return notCompared(fate);
  const [old, now, ...ownFiles] = await Promise.all([
    readText(from, place.path),
    readText(isUntouched ? from : to, path),
    ...(path === place.path ? [] : [readPair(from, to, place.path), readPair(from, to, path)]),
  ]);
  if (!old || !now || (isUntouched && !mayUse(old.file, old.file.excerpt(span) ?? '', changedNames))) return fate;
  return (await graders()).parseAndGrade(fate, {
    old,
    now,
    span,
    symbol,
    changedNames,
    ownFiles,
    trees: { old: from, now: to },
  });
}
