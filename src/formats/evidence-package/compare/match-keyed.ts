// Matches entities, interfaces, data objects and representations by their identity.

import { lastSegment } from '../../../citations/text/symbols.js';
import { type Matching, matchInPasses, type Pair, type Pass } from '../../../compare/match.js';
import { typedIdentity } from '../names.js';
import type { KeyedRow } from '../package.js';
import type { CodeDrift } from './drift.js';

/** Two different external ids are two things, whatever else they share. */
const idsAgree = (base: KeyedRow, head: KeyedRow): boolean =>
  base.externalId === null || head.externalId === null || base.externalId === head.externalId;

const joined = (first: string | null, second: string | null): string | null =>
  first === null || second === null ? null : `${first}\0${second}`;

const IDENTITY_PASSES: readonly Pass<KeyedRow>[] = [
  { name: 'external_id', key: (row) => row.externalId },
  // The next pass would pair the same rows. This one pairs most of them without building a key for each.
  {
    name: 'fully_qualified_name',
    key: (row) => row.qualifiedName,
    allows: (base, head) => base.path === head.path && idsAgree(base, head),
  },
  { name: 'fully_qualified_name', key: (row) => joined(row.qualifiedName, row.path), allows: idsAgree },
  { name: 'fully_qualified_name', key: (row) => row.qualifiedName, allows: idsAgree },
  { name: 'repository_path', key: (row) => joined(row.path, row.type), allows: idsAgree },
  { name: 'repository_path', key: (row) => (row.qualifiedName === null ? row.path : null), allows: idsAgree },
  // A module and a service may share a qualified name and all else. Their types tell them apart.
  { name: 'fully_qualified_name', key: (row) => (row.qualifiedName === null ? null : typedIdentity(row)) },
];

export function isPossiblyRenamed({ base, head, by }: Pair<KeyedRow>): boolean {
  return by === 'repository_path' && base.value.name !== head.value.name && base.qualifiedName !== head.qualifiedName;
}

export async function matchIdentities(
  base: readonly KeyedRow[],
  head: readonly KeyedRow[],
  drift: CodeDrift | null,
): Promise<Matching<KeyedRow>> {
  const matching = matchInPasses(base, head, IDENTITY_PASSES);
  if (drift === null) return matching;
  const guesses = matching.pairs.filter(isPossiblyRenamed);
  const stillThere = await Promise.all(guesses.map((pair) => oldSymbolRemains(pair, drift)));
  const overruled = new Set(guesses.filter((_, index) => stillThere[index]));
  return {
    pairs: overruled.size === 0 ? matching.pairs : matching.pairs.filter((pair) => !overruled.has(pair)),
    onlyBase: matching.onlyBase.concat([...overruled].map((pair) => pair.base)),
    onlyHead: matching.onlyHead.concat([...overruled].map((pair) => pair.head)),
  };
}

async function oldSymbolRemains({ base, head }: Pair<KeyedRow>, drift: CodeDrift): Promise<boolean> {
  const symbol = lastSegment(base.qualifiedName ?? '');
  // Where only the namespace changed, the old symbol is the new one.
  if (symbol === null || head.path === null || symbol === lastSegment(head.qualifiedName ?? '')) return false;
  return drift.hasWord(head.path, symbol);
}

/** Runs more passes over what a matching left. */
export function matchFurther<T>(matching: Matching<T>, passes: readonly Pass<T>[]): Matching<T> {
  const further = matchInPasses(matching.onlyBase, matching.onlyHead, passes);
  return { ...further, pairs: matching.pairs.concat(further.pairs) };
}

/** An untracked entity has no identity to match by: it is paired only with a row that is equal to it. */
export async function matchEntities(
  base: readonly KeyedRow[],
  head: readonly KeyedRow[],
  drift: CodeDrift | null,
): Promise<Matching<KeyedRow>> {
  const isTracked = (row: KeyedRow): boolean => !row.untracked;
  const tracked = await matchIdentities(base.filter(isTracked), head.filter(isTracked), drift);
  const all = {
    pairs: tracked.pairs,
    onlyBase: tracked.onlyBase.concat(base.filter((row) => row.untracked)),
    onlyHead: tracked.onlyHead.concat(head.filter((row) => row.untracked)),
  };
  const wholeRow = (row: KeyedRow): string =>
    JSON.stringify([typedIdentity(row), row.value.name, row.collection === 'entities' && row.value.description]);
  return matchFurther(all, [{ name: 'equal row', key: wholeRow, repeats: true }]);
}

/** For rows that identity did not pair: those with none, and several that live in one file. */
export function ownerPasses(
  ownerOf: (row: KeyedRow) => number | null,
  textOf: (row: KeyedRow) => string,
): Pass<KeyedRow>[] {
  const lacksIdentity = (row: KeyedRow): boolean => typedIdentity(row) === '';
  const ownerAndIdentity = (row: KeyedRow): string => `${ownerOf(row)}\0${typedIdentity(row)}`;
  return [
    { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}` },
    { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}\0${textOf(row)}`, repeats: true },
    { name: 'name', key: (row) => `${ownerAndIdentity(row)}\0${row.value.name}`, repeats: true },
    {
      name: 'name',
      key: (row) => `${ownerOf(row)}\0${row.value.name}`,
      allows: (base, head) => lacksIdentity(base) || lacksIdentity(head),
    },
    { name: 'name', key: (row) => (lacksIdentity(row) ? null : `${typedIdentity(row)}\0${row.value.name}`) },
    { name: 'owner', key: (row) => (ownerOf(row) === null ? null : ownerAndIdentity(row)) },
    // Data objects have no owner, so a rename needs equal descriptions.
    {
      name: 'description',
      key: (row) => (row.collection === 'data_objects' ? `${typedIdentity(row)}\0${row.value.description}` : null),
    },
  ];
}
