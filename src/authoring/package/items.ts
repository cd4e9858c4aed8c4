// What `history` needs of a package beyond its comparison.
import type { Matching } from '../../compare/match.js';
import { matchPackages } from '../../formats/evidence-package/compare/match.js';
import { identitiesOf } from '../../formats/evidence-package/names.js';
import { type AnyRow, type EvidencePackage, operationsOf, pointerOf } from '../../formats/evidence-package/package.js';
import type { Doc, Sides } from '../../model/format.js';
import type { Item } from '../history/versions.js';

/** A report shows whichever identity matched a row, and lists no operation of a new interface. */
export function withEveryIdentity(items: readonly Item[], data: EvidencePackage): Item[] {
  const keyed = new Map(
    data.keyed.map((row) => [pointerOf(row), { identities: identitiesOf(row), key: row.value.key }]),
  );
  const operations = data.keyed.flatMap((row) =>
    operationsOf(row).map((operation) => ({
      pointer: pointerOf(operation),
      collection: operation.collection,
      name: operation.value.name,
      identities: [`${identitiesOf(row)[0] ?? `name:${row.value.name}`} ${operation.value.name}`],
    })),
  );
  return items.map((item): Item => ({ ...item, ...keyed.get(item.pointer) })).concat(operations);
}

export async function matchedRows(
  base: Doc<EvidencePackage>,
  head: Doc<EvidencePackage>,
  sides: Sides,
): Promise<[base: string, head: string][]> {
  const { keyed, others } = await matchPackages(base, head, sides);
  const matchings: Matching<AnyRow>[] = [...Object.values(keyed), ...Object.values(others)];
  return matchings.flatMap(({ pairs }) =>
    pairs.map((pair): [string, string] => [pointerOf(pair.base), pointerOf(pair.head)]),
  );
}
