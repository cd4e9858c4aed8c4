import type { ValuePlace } from '../../model/citation.js';
import type { Snapshot } from '../../model/snapshot.js';
import { readCited } from '../cited-file.js';
import { readExcerpt, readIfHash } from '../excerpt.js';
import { artifactKind, layoutOf, loadTables } from './open.js';
import { columnsOf } from './selector.js';

const MAX_LAYOUTS_TRIED = 3;

/**
 * A sentence that names the delimiter, header row or encoding under which a place would have this hash; null when
 * there is none. For a place that names a column and selects nothing, it is enough that it would select something.
 */
export async function explainLayout(tree: Snapshot, place: ValuePlace, hash: string): Promise<string | null> {
  const { path, encoding } = place;
  const asWritten = await readExcerpt(tree, place);
  if (asWritten.state === 'found' && asWritten.hash === hash) return null;
  if (encoding && (await readIfHash(tree, { ...place, encoding: null }, hash))) {
    return 'The file is UTF-8: without "encoding" the anchor would hold.';
  }
  const file = await readCited(tree, path, encoding);
  if ('unreadable' in file || artifactKind(path, place) !== 'table') return null;
  const { detectLayouts } = await loadTables();
  const columns = columnsOf(place);
  const written = layoutOf(path, place);
  let weakerHint: string | null = null;
  for (const layout of detectLayouts(file, columns).slice(0, MAX_LAYOUTS_TRIED)) {
    const edits = (['delimiter', 'header_row'] as const)
      .filter((member) => layout[member] !== written[member])
      .map((member) => `"${member}": ${JSON.stringify(layout[member])}`)
      .join(' and ');
    // Whatever comes after the anchor's own layout is less likely than it.
    if (edits === '' && columns.length > 0) break;
    const excerpt = await readExcerpt(tree, { ...place, ...layout });
    if (excerpt.state !== 'found') continue;
    if (excerpt.hash === hash) return `With ${edits} the anchor would hold.`;
    if (asWritten.state !== 'found' && columns.length > 0)
      weakerHint ??= `With ${edits} the anchor would select a value.`;
  }
  return weakerHint;
}
