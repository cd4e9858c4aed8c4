import type { ItemChange } from '../model/format.js';
import { type ChangeKind, type FieldChange, type FindingSummary, severityRank } from '../model/report.js';
import { diffFields, type Fields } from './fields.js';
import { type Matching, matchInPasses } from './match.js';

/** One row of a collection, ready to be compared. */
export interface ComparedItem {
  name: string;
  /** As the report shows it, such as `id:late-fee`. */
  identity: string;
  pointer: string;
  fields: Fields;
  /** A few words on what it says, shown when it is added or removed, since it then has no fields to show. */
  note?: string;
  finding?: FindingSummary;
}

export interface CollectionRules<T extends ComparedItem> {
  collection: string;
  /** Fields that only describe: a change of these alone is `wording_only`. */
  wording?: readonly string[];
  /** Fields whose values never reach the report. */
  withheld?: readonly string[];
  /** Whether this change, or the removal of this item, is a decision that a reviewer must see. */
  leads?(fields: readonly FieldChange[], base: T): boolean;
  removalLeads?(item: T): boolean;
  /** The kind of an item that only the base has; `removed` when absent. */
  kindOfGone?(item: T): ChangeKind;
  /** The kind of an item that only the head has; `added` when absent. */
  kindOfNew?(item: T): ChangeKind;
}

/** Matches items whose `identity` is equal. `by` is reported as `matched_by`. */
export function matchByIdentity<T extends ComparedItem>(
  base: readonly T[],
  head: readonly T[],
  by: string,
): Matching<T> {
  return matchInPasses(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}

/** A finding that was made milder is named and ranked by what it was. */
function moreSevere(before?: FindingSummary, after?: FindingSummary): FindingSummary | undefined {
  return before && (!after || severityRank(before) < severityRank(after)) ? before : after;
}

export function changesOf<T extends ComparedItem>(matching: Matching<T>, rules: CollectionRules<T>): ItemChange[] {
  const about = ({ name, identity, finding }: T) => ({ collection: rules.collection, name, identity, finding });
  const changes: ItemChange[] = [];
  for (const { base, head, by } of matching.pairs) {
    const fields = diffFields(base.fields, head.fields);
    if (fields.length === 0) continue;
    const wordingOnly = fields.every(({ field }) => rules.wording?.includes(field));
    changes.push({
      kind: 'changed',
      ...about(head),
      finding: moreSevere(base.finding, head.finding),
      matchedBy: by,
      pointer: head.pointer,
      basePointer: base.pointer,
      wordingOnly,
      leads: !wordingOnly && rules.leads?.(fields, base),
      fields: fields.map((change) =>
        rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change,
      ),
    });
  }
  for (const item of matching.onlyHead) {
    changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer, note: item.note });
  }
  for (const item of matching.onlyBase) {
    changes.push({
      kind: rules.kindOfGone?.(item) ?? 'removed',
      ...about(item),
      basePointer: item.pointer,
      note: item.note,
      leads: rules.removalLeads?.(item),
    });
  }
  return changes;
}
