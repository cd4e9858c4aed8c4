// Matches the rows that have no identity of their own, by what they refer to.
import { remember } from '../../../collections/memo.js';
import { type Matching, matchInPasses } from '../../../compare/match.js';
import { canonical } from '../../../json/canonical.js';
import type { Json } from '../../../model/json.js';
import { type AnyRow, type Collection, type LinkSection, operationsOf, rowsOf } from '../package.js';
import { standardPath, standardWord } from '../spelling.js';
import { fieldsOf } from './fields.js';
import type { Version } from './version.js';

export type KeyedBy<C extends Collection = Collection> = AnyRow<C> & { key: string | number; version: Version };

export function withKey<C extends Collection>(row: AnyRow<C>, version: Version, key: string | number): KeyedBy<C> {
  // Several times faster than spreading the row.
  const { collection, index, value, parent } = row;
  return { collection, index, value, parent, key, version } as KeyedBy<C>;
}

/** All the compared fields of a row, as one text. */
export function contentOf(row: AnyRow, version: Version): string {
  return canonical(fieldsOf(row, version.id) as Json);
}

/** Of several rows with one key, equal ones pair first. Saying a thing once more, or once less, is no change. */
export function matchByKey<T extends KeyedBy>(base: readonly T[], head: readonly T[], name: string): Matching<T> {
  const whole = (row: T): string => `${row.key}\0${contentOf(row, row.version)}`;
  const unique = matchInPasses(base, head, [{ name, key: (row) => row.key }]);
  const distinct = (rows: readonly T[]): T[] => [...new Map(rows.map((row) => [whole(row), row])).values()];
  const rest = matchInPasses(distinct(unique.onlyBase), distinct(unique.onlyHead), [
    { name, key: whole },
    { name, key: (row) => row.key, repeats: true },
  ]);
  return { ...rest, pairs: unique.pairs.concat(rest.pairs) };
}

export function matchLinks(base: Version, head: Version, section: LinkSection): Matching<AnyRow> {
  const idCount = base.sharedIds.length + head.sharedIds.length;
  const wordIds = new Map<string, number>();
  const wordId = (word: string): number => remember(wordIds, standardWord(word), () => wordIds.size);

  function keyedLinks(version: Version): KeyedBy[] {
    const [from, to] = (section === 'structure' ? ['child', 'child'] : ['from', 'to']).map((member) =>
      version.column(`${section}.${member}`),
    );
    return rowsOf(version.data, section).map((row) => {
      const ends = (from?.[row.index] ?? 0) * idCount + (to?.[row.index] ?? 0);
      const kind = kindOf(row, version);
      // One number is far cheaper to look up than a string, and is exact unless the package is at its limits.
      const key = kind * idCount * idCount + ends;
      return withKey(row, version, Number.isSafeInteger(key) ? key : `${kind} ${ends}`);
    });
  }

  function kindOf(row: AnyRow<LinkSection>, version: Version): number {
    if (row.collection === 'relations') return wordId(row.value.type);
    if (row.collection === 'structure') return wordId(row.value.view);
    return row.collection === 'data_flows' ? version.id(row.value.data_object) : 0;
  }

  return matchByKey(keyedLinks(base), keyedLinks(head), section === 'structure' ? 'child' : 'ends');
}

/** The operations of an interface that only one side has go with it, and are left out. */
export function matchOperations(base: Version, head: Version): Matching<AnyRow> {
  function keyedOperations(version: Version, other: Version): KeyedBy[] {
    const interfaces = (of: Version) => of.data.keyed.filter((row) => row.collection === 'interfaces');
    const matched = new Set(interfaces(other).map((row) => other.sharedIdOf(row)));
    return interfaces(version)
      .filter((row) => matched.has(version.sharedIdOf(row)))
      .flatMap(operationsOf)
      .map((row) => withKey(row, version, `${version.sharedIdOf(row.parent)}\0${row.value.name}`));
  }
  return matchByKey(keyedOperations(base, head), keyedOperations(head, base), 'name');
}

export function matchCoverage(base: Version, head: Version): Matching<AnyRow> {
  const keyed = (version: Version): KeyedBy[] =>
    rowsOf(version.data, 'coverage').map((row) => withKey(row, version, standardPath(row.value.scope)));
  return matchByKey(keyed(base), keyed(head), 'scope');
}

export function matchLimitations(base: Version, head: Version): Matching<AnyRow> {
  const keyed = (version: Version): KeyedBy[] =>
    rowsOf(version.data, 'limitations').map((row) => withKey(row, version, row.value));
  return matchByKey(keyed(base), keyed(head), 'wording');
}
