import { changesOf, type Item } from '../../compare/collection.js';
import { inCanonicalOrder } from '../../json/canonical.js';
import type { Comparison, Doc, Sides } from '../../model/format.js';
import type { Entry, Findings } from './document.js';
import { droppedProblems, type Fate } from './dropped.js';
import { distinctSorted } from './finding-id.js';
import { matchFindings } from './matching.js';

export async function compareFindings(
  base: Doc<Findings> | null,
  head: Doc<Findings>,
  sides: Sides | null,
): Promise<Comparison> {
  const { pairs, onlyBase, onlyHead } = matchFindings(base, head);
  const changes = changesOf(
    {
      pairs: pairs.map((pair) => ({ ...pair, base: itemOf(pair.base), head: itemOf(pair.head) })),
      onlyBase: onlyBase.map(itemOf),
      onlyHead: onlyHead.map(itemOf),
    },
    { collection: 'findings', wording: ['rationale', 'repair', 'verification'] },
  );
  if (base === null) return { changes };
  const fates: Fate[] = [...pairs, ...onlyBase.map((entry) => ({ base: entry, head: null }))];
  const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
  return { changes, formerItems, ...(await droppedProblems(base, fates, sides)) };
}

/** Anchors are compared by their hashes alone, since a change of path or position is no change of evidence. */
function itemOf({ finding, pointer }: Entry): Item {
  const { finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification } = finding;
  return {
    name: finding_id,
    identity: finding_id,
    pointer,
    fields: {
      ...{ finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification },
      anchors: distinctSorted(finding.anchors.map(({ hash }) => hash)),
      missing_information: inCanonicalOrder(finding.missing_information),
      occurrence: finding.occurrence ?? 0,
    },
  };
}
