// Follows one item from a version that has it into all the others.

import type { ItemChange } from '../../model/format.js';
import type { HistoryItem } from '../../model/tools.js';
import type { Comparisons, DocumentVersion } from './versions.js';

export interface ItemInVersion {
  version: DocumentVersion;
  item: HistoryItem;
}

/** The change about the item at this pointer of the head or the base, or else about the row that holds it. */
export function changeAt(
  changes: readonly ItemChange[],
  side: 'pointer' | 'basePointer',
  pointer: string,
): ItemChange | undefined {
  const holds = (change: ItemChange): boolean =>
    change.kind !== 'changed' && change[side] !== undefined && pointer.startsWith(`${change[side]}/`);
  return changes.find((change) => change[side] === pointer) ?? changes.find(holds);
}

/** What the item is in each version that has it. */
export async function trailOf(
  start: ItemInVersion,
  versions: readonly DocumentVersion[],
  comparisons: Comparisons,
  onStep: () => void,
): Promise<Map<DocumentVersion, HistoryItem>> {
  const trail = new Map([[start.version, start.item]]);
  const at = versions.indexOf(start.version);
  for (const isLater of [false, true]) {
    let known = start;
    let isAbsent = false;
    for (const version of isLater ? versions.slice(at + 1) : versions.slice(0, at).reverse()) {
      onStep();
      // Past a version that surely lacks it, only its own identity shows that it is the same item.
      const found: Found = isAbsent
        ? ((await namesake(known.item, version, comparisons)) ?? 'absent')
        : await counterpart(known, version, isLater, comparisons);
      isAbsent = found === 'absent';
      if (typeof found === 'string') continue;
      known = { version, item: found };
      trail.set(version, found);
    }
  }
  return trail;
}

type Found = HistoryItem | 'absent' | 'not-examined';

/** Compares with the nearest version that has the item, so a gap in coverage and a rename within it are bridged. */
async function counterpart(
  known: ItemInVersion,
  version: DocumentVersion,
  isLater: boolean,
  comparisons: Comparisons,
): Promise<Found> {
  const [base, head] = isLater ? [known.version, version] : [version, known.version];
  const [own, other] = isLater ? (['basePointer', 'pointer'] as const) : (['pointer', 'basePointer'] as const);
  const change = changeAt(await comparisons.between(base, head), own, known.item.pointer);
  if (change?.kind === 'not_examined' || change?.kind === 'newly_examined') return 'not-examined';
  if (change?.kind === 'added' || change?.kind === 'removed') return 'absent';
  const isKnownByIdentity = change?.[other] === undefined && known.item.identities.length > 0;
  const unchanged = isKnownByIdentity ? await namesake(known.item, version, comparisons) : undefined;
  if (unchanged) return unchanged;
  const [from, to] = isLater ? [0, 1] : [1, 0];
  const pointer =
    change?.[other] ?? (await comparisons.pairs(base, head))?.find((pair) => pair[from] === known.item.pointer)?.[to];
  return (await comparisons.itemsOf(version)).find((item) => item.pointer === pointer) ?? 'absent';
}

async function namesake(
  wanted: HistoryItem,
  version: DocumentVersion,
  comparisons: Comparisons,
): Promise<HistoryItem | undefined> {
  const alike = (await comparisons.itemsOf(version)).filter(
    (item) => item.collection === wanted.collection && item.identities[0] === wanted.identities[0],
  );
  return alike.find((item) => item.name === wanted.name) ?? (wanted.identities.length > 0 ? alike[0] : undefined);
}
