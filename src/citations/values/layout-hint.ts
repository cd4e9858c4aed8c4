import { canonical, sha256 } from '../../json/canonical.js';
import type { ValuePlace } from '../../model/citation.js';
import type { CitedFile } from '../cited-file.js';
import { columnsOf } from './artifact.js';
import { artifactKind, layoutOf, openArtifact } from './open.js';

const LAYOUTS_TRIED = 3;

/**
 * A sentence that names the delimiter or header row under which a table anchor would hold; null when there is none.
 * For an anchor that names a column and `missed`, it is enough that it would select something.
 */
export async function layoutHint(
  file: CitedFile,
  path: string,
  anchor: ValuePlace & { hash: string },
  missed: boolean,
): Promise<string | null> {
  if (artifactKind(path, anchor) !== 'table') return null;
  const { detectLayouts } = await import('./table-layout.js');
  const columns = columnsOf(anchor);
  const written = layoutOf(path, anchor);
  let weakerHint: string | null = null;
  for (const layout of detectLayouts(file, columns).slice(0, LAYOUTS_TRIED)) {
    const edits = (['delimiter', 'header_row'] as const)
      .filter((member) => layout[member] !== written[member])
      .map((member) => `"${member}": ${JSON.stringify(layout[member])}`)
      .join(' and ');
    // Whatever comes after the anchor's own layout is less likely than it.
    if (edits === '' && columns.length > 0) break;
    const table = await openArtifact(file, path, { ...anchor, ...layout });
    const selection = 'select' in table ? table.select(anchor) : table;
    if (!('value' in selection)) continue;
    if (sha256(canonical(selection.value)) === anchor.hash) return `With ${edits} the anchor would hold.`;
    if (missed && columns.length > 0) weakerHint ??= `With ${edits} the anchor would select a value.`;
  }
  return weakerHint;
}
