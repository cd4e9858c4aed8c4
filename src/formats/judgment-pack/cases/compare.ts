import type { ComparedItem } from '../../../compare/collection.js';
import { sameJson } from '../../../json/equal.js';
import type { Doc } from '../../../model/document.js';
import type { Comparison } from '../../../model/format.js';
import type { JsonObject } from '../../../model/json.js';
import { counted, quote } from '../../../text/phrases.js';
import { asSet, changesById } from '../changes.js';
import { type Disposition, describeDisposition } from '../evaluator/result.js';
import type { Case, Suite } from './suite.js';

const WORDING = ['focus', 'origin', 'specSection'];

export function compareSuites(base: Doc<Suite> | null, head: Doc<Suite>): Comparison {
  const [before, after] = [base ? casesOf(base) : new Map<string, Case>(), casesOf(head)];
  // Most rows of a long suite are as they were, and need not be compared field by field.
  const same = new Set([...after.keys()].filter((id) => sameJson(before.get(id)?.row, after.get(id)?.row)));
  const itemsOf = (cases: Map<string, Case>): ComparedItem[] =>
    [...cases.values()].filter(({ row }) => !same.has(row.id)).map(itemOf);
  // A failing case can be made to pass by editing or removing it, so a reviewer must see either.
  const ofRows = changesById(itemsOf(before), itemsOf(after), {
    collection: 'cases',
    wording: WORDING,
    leads: () => true,
    removalLeads: () => true,
  });
  if (!base) return { changes: ofRows };

  const changes = [...ofRows, ...changesById([ownItem(base)], [ownItem(head)], { collection: 'suite' })];
  const { suiteVersion } = head.data;
  if (ofRows.length === 0 || suiteVersion === null || suiteVersion !== base.data.suiteVersion) return { changes };
  const message = `The suite ${quote(suiteVersion)} has ${counted(ofRows.length, 'changed row')} under the same "suiteVersion". Give it a new version, or restore the rows.`;
  return { changes, problems: [{ rule: 'case/frozen', message, pointer: '/suiteVersion' }] };
}

function casesOf(suite: Doc<Suite>): Map<string, Case> {
  return new Map(suite.data.groups.flatMap(({ cases }) => cases).map((testCase) => [testCase.row.id, testCase]));
}

function itemOf({ row, at }: Case): ComparedItem {
  const { expectedDisposition, expectedHandoffTarget, supportedExtensions } = row;
  return {
    name: row.id,
    identity: `id:${row.id}`,
    pointer: `/cases/${at}`,
    note: `expects ${expectedDisposition ? describeDisposition(expectedDisposition) : `the error ${row.expectedErrorClass}`}`,
    fields: {
      ...row,
      expectedDisposition: expectedDisposition && withSortedSets(expectedDisposition),
      // Null asserts that there is no target, which an absent member does not.
      expectedHandoffTarget: expectedHandoffTarget === null ? 'none' : expectedHandoffTarget,
      supportedExtensions: asSet(supportedExtensions),
    },
  };
}

function withSortedSets(disposition: Disposition): Disposition {
  const { triggeredBy } = disposition.handoff;
  const handoff = { ...disposition.handoff, ...(triggeredBy && { triggeredBy: triggeredBy.toSorted() }) };
  return { ...disposition, reasons: disposition.reasons.toSorted(), handoff };
}

function ownItem({ json }: Doc<Suite>): ComparedItem {
  return { name: 'suite', identity: 'suite', pointer: '', fields: { ...(json.value as JsonObject), cases: null } };
}
