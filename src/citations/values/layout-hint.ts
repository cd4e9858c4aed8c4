import type { LayoutHint, ValuePlace } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { readExcerpt, readIfHash } from '../excerpt.js';
import { artifactKind, layoutOf, loadTables } from './open.js';
import { columnsOf } from './selector.js';

const MAX_LAYOUTS_TRIED = 3;

/**
 * The delimiter, header row or encoding under which a place would have this hash; null when
 * there is none. For a place that names a column and selects nothing, it is enough that it would select something.
 */
export async function findLayoutHint(tree: Snapshot, place: ValuePlace, hash: string): Promise<LayoutHint | null> {
  const { path, encoding } = place;
  const asWritten = await readExcerpt(tree, place);
  if (asWritten.state === 'found' && asWritten.hash === hash) return null;
  if (encoding && (await readIfHash(tree, { ...place, encoding: null }, hash))) {
    return { kind: 'no-encoding' };
  }
  const file = await readCited(tree, path, encoding);
  if ('unreadable' in file || artifactKind(path, place) !== 'table') return null;
  const { detectLayouts } = await loadTables();
  const columns = columnsOf(place);
  const written = layoutOf(path, place);
  let weakerHint: LayoutHint | null = null;
  for (const layout of detectLayouts(file, columns).slice(0, MAX_LAYOUTS_TRIED)) {
    const others = (['delimiter', 'header_row'] as const).filter((member) => layout[member] !== written[member]);
    const members = Object.fromEntries(others.map((member) => [member, layout[member]]));
    // Whatever comes after the anchor's own layout is less likely than it.
    if (others.length === 0 && columns.length > 0) break;
    const excerpt = await readExcerpt(tree, { ...place, ...layout });
    if (excerpt.state !== 'found') continue;
    if (excerpt.hash === hash) return { kind: 'table-layout', members, wouldHold: true };
    if (asWritten.state !== 'found' && columns.length > 0)
      weakerHint ??= { kind: 'table-layout', members, wouldHold: false };
  }
  return weakerHint;
}
