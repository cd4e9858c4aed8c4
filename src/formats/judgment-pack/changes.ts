import { type CollectionRules, type ComparedItem, changesOf, matchByIdentity } from '../../compare/collection.js';
import type { ItemChange } from '../../model/format.js';
import { reportable } from './exact-numbers.js';

/** The changes of one collection, matched by `id`. */
export function changesById(
  base: readonly ComparedItem[],
  head: readonly ComparedItem[],
  rules: CollectionRules<ComparedItem>,
): ItemChange[] {
  return changesOf(matchByIdentity(base, head, 'id'), rules).map((change) => ({
    ...change,
    fields: change.fields?.map(({ field, before = null, after = null }) => ({
      field,
      before: reportable(before),
      after: reportable(after),
    })),
  }));
}

/** A list whose order means nothing, where an empty one is the same as none. */
export function asSet(names: readonly string[] | undefined): string[] | undefined {
  return names?.length ? names.toSorted() : undefined;
}
