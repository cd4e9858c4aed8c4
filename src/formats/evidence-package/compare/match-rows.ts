// Matches the rows that have no identity of their own, by what they refer to.
import { remember } from '../../../collections/memo.js';
import { type Matching, matchInPasses } from '../../../compare/match.js';
import { canonical } from '../../../json/canonical.js';
import type { Json } from '../../../model/json.js';
import { type AnyRow, type Collection, type LinkSection, operationsOf, rowsOf } from '../package.js';
import { standardPath, standardWord } from '../spelling.js';
import { fieldsOf } from './fields.js';
import type { PackageSide } from './package-side.js';

export type KeyedBy<C extends Collection = Collection> = AnyRow<C> & { key: string | number; side: PackageSide };

export function withKey<C extends Collection>(row: AnyRow<C>, side: PackageSide, key: string | number): KeyedBy<C> {
  // Several times faster than spreading the row.
  const { collection, index, value, parent } = row;
  return { collection, index, value, parent, key, side } as KeyedBy<C>;
}

/** All the compared fields of a row, as one text. */
export function contentOf(row: AnyRow, side: PackageSide): string {
  return canonical(fieldsOf(row, side.id) as Json);
}

/** Of several rows with one key, equal ones pair first. Adding or removing a duplicate is not a change. */
export function matchByKey<T extends KeyedBy>(base: readonly T[], head: readonly T[], name: string): Matching<T> {
  const whole = (row: T): string => `${row.key}\0${contentOf(row, row.side)}`;
  const unique = matchInPasses(base, head, [{ name, key: (row) => row.key }]);
  const distinct = (rows: readonly T[]): T[] => [...new Map(rows.map((row) => [whole(row), row])).values()];
  const rest = matchInPasses(distinct(unique.onlyBase), distinct(unique.onlyHead), [
    { name, key: whole },
    { name, key: (row) => row.key, repeats: true },
  ]);
  return { ...rest, pairs: unique.pairs.concat(rest.pairs) };
}

export function matchLinks(base: PackageSide, head: PackageSide, section: LinkSection): Matching<AnyRow> {
  const idCount = base.sharedIds.length + head.sharedIds.length;
  const wordIds = new Map<string, number>();
  const wordId = (word: string): number => remember(wordIds, standardWord(word), () => wordIds.size);

  function keyedLinks(side: PackageSide): KeyedBy[] {
    const [from, to] = (section === 'structure' ? ['child', 'child'] : ['from', 'to']).map((member) =>
      side.column(`${section}.${member}`),
    );
    return (side.data.document[section] ?? []).map((value, index) => {
      // `rowsOf` and `withKey` would make two objects for each link, and there may be 100,000.
      const row = { collection: section, index, value, key: 0, side } as KeyedBy<LinkSection>;
      const ends = (from?.[index] ?? 0) * idCount + (to?.[index] ?? 0);
      const kind = kindOf(row, side);
      // One number is far cheaper to look up than a string, and is exact unless the package is at its limits.
      const key = kind * idCount * idCount + ends;
      row.key = Number.isSafeInteger(key) ? key : `${kind} ${ends}`;
      return row;
    });
  }

  function kindOf(row: AnyRow<LinkSection>, side: PackageSide): number {
    if (row.collection === 'relations') return wordId(row.value.type);
    if (row.collection === 'structure') return wordId(row.value.view);
    return row.collection === 'data_flows' ? side.id(row.value.data_object) : 0;
  }

  return matchByKey(keyedLinks(base), keyedLinks(head), section === 'structure' ? 'child' : 'ends');
}

/** Leaves out the operations of an added or removed interface, since the interface itself is listed. */
export function matchOperations(base: PackageSide, head: PackageSide): Matching<AnyRow> {
  function keyedOperations(side: PackageSide, other: PackageSide): KeyedBy[] {
    const interfaces = (of: PackageSide) => of.data.keyed.filter((row) => row.collection === 'interfaces');
    const matched = new Set(interfaces(other).map((row) => other.sharedIdOf(row)));
    return interfaces(side)
      .filter((row) => matched.has(side.sharedIdOf(row)))
      .flatMap(operationsOf)
      .map((row) => withKey(row, side, `${side.sharedIdOf(row.parent)}\0${row.value.name}`));
  }
  return matchByKey(keyedOperations(base, head), keyedOperations(head, base), 'name');
}

export function matchCoverage(base: PackageSide, head: PackageSide): Matching<AnyRow> {
  const keyed = (side: PackageSide): KeyedBy[] =>
    rowsOf(side.data, 'coverage').map((row) => withKey(row, side, standardPath(row.value.scope)));
  return matchByKey(keyed(base), keyed(head), 'scope');
}

export function matchLimitations(base: PackageSide, head: PackageSide): Matching<AnyRow> {
  const keyed = (side: PackageSide): KeyedBy[] =>
    rowsOf(side.data, 'limitations').map((row) => withKey(row, side, row.value));
  return matchByKey(keyed(base), keyed(head), 'wording');
}
