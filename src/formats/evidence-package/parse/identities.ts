import { groupBy, repeatsAmong } from '../../../collections/groups.js';
import { describeValue } from '../../../json/shape-message.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { faultItemOf, identitiesOf, typedIdentity } from '../names.js';
import { IDENTITY_MEMBERS, type KeyedRow, pointerOf } from '../package.js';

/** Also marks the entities that cannot be followed as `untracked`. */
export function checkIdentities(keyed: readonly KeyedRow[]): Problem[] {
  const problems = collisions(keyed);
  const entities = keyed.filter((row) => row.collection === 'entities');
  for (const row of entities) {
    if (strongestIdentity(row) !== null) continue;
    row.untracked = true;
    const isMistyped = IDENTITY_MEMBERS.some((member) => typeof (row.value[member] ?? '') !== 'string');
    const remedy = 'Give it a repository_path, a fully_qualified_name or an external_id.';
    if (!isMistyped) problems.push(untracked(row, 'has no identity', remedy));
  }
  for (const twins of groupTwins(entities)) {
    for (const row of twins) {
      row.untracked = true;
      // Entities that share an external id were already reported as a collision.
      if (row.externalId !== null) continue;
      const other = describeRow(twins[row === twins[0] ? 1 : 0] ?? row);
      const remedy = 'Give each its own fully_qualified_name or external_id.';
      problems.push(untracked(row, `has the same type and identity as ${other}`, remedy));
    }
  }
  return problems;
}

function collisions(keyed: readonly KeyedRow[]): Problem[] {
  const problems: Problem[] = [];
  const holders = new Map<string, KeyedRow>();
  for (const row of keyed) {
    if (row.externalId === null) continue;
    // Ids are unique within a section. Rows come section by section, so an entry from another section can be replaced.
    const first = holders.get(row.externalId);
    if (first?.collection !== row.collection) holders.set(row.externalId, row);
    else {
      problems.push({
        rule: 'package/identity-collision',
        message: `${describeRow(row)} and ${describeRow(first)} share the external_id ${quote(row.externalId)}, which must name one thing. Give each its own, or merge the rows.`,
        pointer: `${pointerOf(row)}/external_id`,
        identity: identitiesOf(row)[0],
        fault: { item: `${row.collection}\0${row.externalId}`, part: 'collision' },
      });
    }
  }
  return problems;
}

/** The document may have failed its schema, so the name may not be a string. */
export function describeRow({ collection, index, value }: KeyedRow): string {
  return typeof value.name === 'string' ? describeValue(value.name) : `${collection}[${index}]`;
}

function strongestIdentity(row: KeyedRow): string | null {
  return row.externalId ?? row.qualifiedName ?? row.path;
}

/** Entities of one type and identity. A full key is built only for the few that share their strongest identity. */
function groupTwins(entities: readonly KeyedRow[]): KeyedRow[][] {
  const repeats = repeatsAmong(entities, (row) => strongestIdentity(row) ?? undefined);
  const suspects = new Set(repeats.flatMap(({ item, first }) => [entities[first] ?? item, item]));
  return [...groupBy(suspects, typedIdentity).values()].filter((group) => group.length > 1);
}

function untracked(row: KeyedRow, fault: string, remedy: string): Problem {
  return {
    rule: 'package/no-identity',
    message: `The entity ${describeRow(row)} ${fault}, so it cannot be followed from one scan to the next. ${remedy}`,
    pointer: pointerOf(row),
    identity: identitiesOf(row)[0],
    fault: { item: faultItemOf(row), part: 'identity' },
  };
}
