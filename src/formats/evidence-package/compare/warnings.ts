// What a rescan may have got wrong about the entities that it removed.

import { groupBy } from '../../../collections/groups.js';
import { isIntact } from '../../../model/citation.js';
import type { Problem } from '../../../model/problem.js';
import { listed, quote } from '../../../text/phrases.js';
import { faultItemOf, identitiesOf } from '../names.js';
import { evidenceKeysOf, type KeyedRow, pointerOf } from '../package.js';
import type { Difference } from './differences.js';
import type { CodeDrift } from './drift.js';

export async function rescanWarnings(
  entities: readonly Difference<KeyedRow>[],
  drift: CodeDrift | null,
): Promise<Problem[]> {
  const typeAndName = (row: KeyedRow): string => `${row.type}\0${row.value.name}`;
  const removed = entities.flatMap(({ kind, base }) => (kind === 'removed' && base ? base : []));
  const added = entities.flatMap(({ kind, head }) => (kind === 'added' && head ? head : []));
  const namesakes = groupBy(added.toReversed(), typeAndName);
  const warnings = removed.map((row) => {
    const namesake = namesakes.get(typeAndName(row))?.pop();
    return namesake ? identityDrift(row, namesake) : drift && dropped(row, drift);
  });
  return (await Promise.all(warnings)).filter((warning) => warning !== null);
}

function identityDrift(removed: KeyedRow, added: KeyedRow): Problem {
  const only = (row: KeyedRow, other: KeyedRow): string => {
    const differing = identitiesOf(row).filter((identity) => !identitiesOf(other).includes(identity));
    return listed((differing.length > 0 ? differing : identitiesOf(row)).map((identity) => quote(identity, 200)));
  };
  return {
    rule: 'package/identity-drift',
    message: `The entity ${quote(added.value.name)} is new as ${only(added, removed)}, and one of the same type and name was removed. If they are one thing, restore ${only(removed, added)}, so that its history goes on.`,
    pointer: pointerOf(added),
    identity: identitiesOf(added)[0],
    fault: { item: faultItemOf(added), part: 'drift' },
  };
}

async function dropped(row: KeyedRow, drift: CodeDrift): Promise<Problem | null> {
  const statuses = await drift.linesAtHead(evidenceKeysOf(row));
  const cited = statuses.every(isIntact) && statuses[0]?.cited;
  if (!cited) return null;
  return {
    rule: 'package/dropped',
    message: `The entity ${quote(row.value.name)} was removed from the package, but the lines that it cited in ${quote(cited.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,
    pointer: '/entities',
    identity: identitiesOf(row)[0],
    cited,
    fault: { item: faultItemOf(row), part: 'dropped' },
  };
}
