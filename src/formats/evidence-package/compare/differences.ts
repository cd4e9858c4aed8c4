// Turns a matching into the rows that differ, each with its kind.
import type { Matching, Pair } from '../../../compare/match.js';
import type { ChangeKind, FieldChange } from '../../../model/report.js';
import { nameOf, typedIdentity } from '../names.js';
import type { AnyRow, KeyedRow } from '../package.js';
import { Coverage } from './coverage.js';
import { changedFields, isWording } from './fields.js';
import { Kinds } from './kinds.js';
import type { PackageMatching } from './match.js';

export interface Difference<R extends AnyRow = AnyRow | KeyedRow> {
  kind: ChangeKind;
  base: R | null;
  head: R | null;
  /** The pass that matched the two. */
  by: string | null;
  fields: FieldChange[];
  wordingOnly: boolean;
}

export interface Differences {
  entities: Difference<KeyedRow>[];
  others: Difference[];
}

/** With `isNew` there is no real base, so every row is `added` and none is `newly_examined`. */
export async function differencesOf(matching: PackageMatching, isNew: boolean): Promise<Differences> {
  const { base, head, drift, keyed, others } = matching;
  const gone = new Kinds({
    data: base.data,
    coverage: await Coverage.of(head.data.document.coverage),
    tracedPaths: drift?.forward,
    certain: 'removed',
    uncertain: 'not_examined',
  });
  const arrived = new Kinds({
    data: head.data,
    coverage: isNew ? null : await Coverage.of(base.data.document.coverage),
    tracedPaths: drift?.backward,
    certain: 'added',
    uncertain: 'newly_examined',
  });
  markUntracked(gone, base.data.keyed, keyed.entities.onlyBase, head.data.keyed);
  markUntracked(arrived, head.data.keyed, keyed.entities.onlyHead, base.data.keyed);

  function differencesIn<R extends AnyRow>({ pairs, onlyBase, onlyHead }: Matching<R>): Difference<R>[] {
    const changed = pairs.filter(mayDiffer).flatMap((pair): Difference<R>[] => {
      const fields = changedFields(
        { row: pair.base, id: base.id, name: base.name },
        { row: pair.head, id: head.id, name: head.name },
      );
      return fields.length === 0 ? [] : [{ kind: 'changed', ...pair, fields, wordingOnly: fields.every(isWording) }];
    });
    const atHead = changed.concat(onlyHead.map((row) => ({ ...unmatched(row, arrived), head: row })));
    const atBase = onlyBase.map((row): Difference<R> => ({ ...unmatched(row, gone), base: row }));

    // An untracked entity is listed once, from the head. A base row that refers to one is listed if the head lacks it.
    const untracked = new Set(
      atHead.flatMap((one) => (one.kind === 'untracked' && one.head ? nameOf(head.data, one.head) : [])),
    );
    const isListed = ({ kind, base: row }: Difference<R>): boolean =>
      kind !== 'untracked' || (row !== null && row.collection !== 'entities' && !untracked.has(nameOf(base.data, row)));
    return atHead
      .sort((a, b) => byIndex(a.head, b.head))
      .concat(atBase.filter(isListed).sort((a, b) => byIndex(a.base, b.base)));
  }

  const entities = differencesIn(keyed.entities);
  const rest = [keyed.data_objects, keyed.interfaces, keyed.representations, ...Object.values(others)];
  return { entities, others: rest.flatMap((one) => differencesIn<AnyRow>(one)) };
}

/** An entity is also untracked when several entities of the other package share its identity. */
function markUntracked(
  kinds: Kinds,
  own: readonly KeyedRow[],
  leftOver: readonly KeyedRow[],
  others: readonly KeyedRow[],
): void {
  const twins = new Set(others.filter((row) => row.untracked).map(typedIdentity));
  for (const row of own) if (row.untracked) kinds.markUntracked(row);
  for (const row of leftOver) if (twins.has(typedIdentity(row))) kinds.markUntracked(row);
}

function unmatched(row: AnyRow, kinds: Kinds): Difference<never> {
  return {
    kind: kinds.of(row),
    base: null,
    head: null,
    by: null,
    fields: [],
    wordingOnly: row.collection === 'limitations',
  };
}

function byIndex(a: AnyRow | null, b: AnyRow | null): number {
  return (a?.parent?.index ?? 0) - (b?.parent?.index ?? 0) || (a?.index ?? 0) - (b?.index ?? 0);
}

/** A quick test that skips unchanged entities and relations, the two large sections, without building their fields. */
function mayDiffer({ base, head }: Pair<AnyRow>): boolean {
  if (base.collection === 'relations' && head.collection === 'relations') {
    return base.value.description !== head.value.description;
  }
  if (base.collection !== 'entities' || head.collection !== 'entities') return true;
  const [before, after] = [base.value, head.value];
  return (
    before.name !== after.name ||
    before.type !== after.type ||
    before.description !== after.description ||
    before.repository_path !== after.repository_path ||
    before.fully_qualified_name !== after.fully_qualified_name ||
    before.external_id !== after.external_id
  );
}
