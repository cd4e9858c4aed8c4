// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import { reviewsOf } from '../../../citations/records.js';
import { resolveSome } from '../../../citations/resolve.js';
import type { Resolved } from '../../../citations/resolved.js';
import { Search } from '../../../citations/search.js';
import { remember } from '../../../collections/memo.js';
import type { SarifImport } from '../../../model/format.js';
import { citing, useOf } from '../citations.js';
import { dismissalsAmong } from '../dismissals.js';
import { citedPath, type Findings, type FindingsDoc, placeIn } from '../document.js';
import type { Anchor, Finding } from '../findings.schema.js';
import type { Located } from '../located.js';
import { type UpdatedAnchor, updateAnchor } from '../tools/update-anchor.js';
import type { Earlier } from './rescan.js';

/** Following takes several kilobytes for each anchor under way. */
const MAX_FOLLOWED_AT_ONCE = 1000;

export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  { side, head, code }: SarifImport<Findings>,
): Promise<Map<Finding, Earlier>> {
  const wanted = new Set(findings);
  const dismissedRules = new Set((await reviewsOf(doc.path, side)).map(({ value }) => value.finding?.rule_id));
  // A dismissal can be told from that of another scanner's finding only when both findings are followed.
  const mayBeDismissed = (finding: Finding): boolean => dismissedRules.has(finding.rule_id);
  const citations = citing.citations(doc).filter((citation) => {
    const { finding } = useOf(citation);
    return wanted.has(finding) || mayBeDismissed(finding);
  });
  const change = head && { base: head, before: null, edited: true };
  const search = new Search(side.history, new Set());
  async function updated(resolved: Resolved): Promise<UpdatedAnchor['now']> {
    const { citation, origin, status } = resolved;
    const verdict =
      code === side.tree ? status : origin && (await follow(origin, code, { search, parseIntact: false }));
    if (!verdict) return null;
    const judged = { anchor: useOf(citation).anchor, pointer: citation.pointer, resolved, verdict, inherited: false };
    return (await updateAnchor(doc, judged, false, code)).now;
  }

  const anchorsNow = new Map<Anchor, UpdatedAnchor['now']>();
  const located = new Map<Finding, Located>();
  for (let start = 0; start < citations.length; start += MAX_FOLLOWED_AT_ONCE) {
    const some = citations.slice(start, start + MAX_FOLLOWED_AT_ONCE);
    for (const one of (await resolveSome(doc, citing, { side, change }, some)).resolved) {
      const { citation, review, status } = one;
      const { anchor, finding } = useOf(citation);
      anchorsNow.set(anchor, await updated(one));
      if (!mayBeDismissed(finding)) continue;
      remember(located, finding, () => ({ finding, pointer: citation.pointer, review, verdicts: [] })).verdicts.push(
        status,
      );
    }
  }
  const dismissals = await dismissalsAmong([...located.values()], doc, side);

  function earlierOf(finding: Finding): Earlier {
    const dismissal = dismissals.of.get(finding);
    const found = finding.anchors.flatMap((anchor) => anchorsNow.get(anchor) ?? []);
    if (found.length < finding.anchors.length) {
      const places = finding.anchors.map((anchor) => placeIn(citedPath(doc, anchor) ?? '', anchor));
      return { finding, places, stands: false, dismissal };
    }
    const anchors = found.map(({ anchor }) => anchor);
    return { finding: { ...finding, anchors }, places: found.map(({ place }) => place), stands: true, dismissal };
  }
  return new Map(findings.map((finding) => [finding, earlierOf(finding)]));
}
