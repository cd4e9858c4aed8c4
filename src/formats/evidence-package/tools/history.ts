// What `history` needs of a package beyond its comparison.
import type { Matching } from '../../../compare/match.js';
import type { Doc } from '../../../model/document.js';
import type { Sides } from '../../../model/side.js';
import type { HistoryItem } from '../../../model/tools.js';
import { matchPackages } from '../compare/match.js';
import { identitiesOf } from '../names.js';
import { type AnyRow, type EvidencePackage, operationsOf, pointerOf, rowsOf } from '../package.js';

/** A report shows whichever identity matched a row, and lists no operation of a new interface. */
export function moreItems({ data }: Doc<EvidencePackage>): HistoryItem[] {
  const claims = rowsOf(data, 'claims').map((row) => ({
    ...{ pointer: pointerOf(row), collection: row.collection, name: row.value.statement },
    ...{ identities: [], evidence: row.value.evidence ?? [] },
  }));
  const keyed = data.keyed.flatMap((row) => {
    const { name, key } = row.value;
    const identities = identitiesOf(row);
    const operations = operationsOf(row).map((operation) => ({
      pointer: pointerOf(operation),
      collection: operation.collection,
      name: operation.value.name,
      identities: [`${identities[0] ?? `name:${name}`} ${operation.value.name}`],
    }));
    return [{ pointer: pointerOf(row), collection: row.collection, name, identities, key }, ...operations];
  });
  return [...keyed, ...claims];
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
