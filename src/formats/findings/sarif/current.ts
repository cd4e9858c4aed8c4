// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import { reviewsOf } from '../../../citations/records.js';
import { resolveSome } from '../../../citations/resolve.js';
import type { Resolved } from '../../../citations/resolved.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import { Search } from '../../../citations/search.js';
import { remember } from '../../../collections/memo.js';
import type { SarifImport } from '../../../model/format.js';
import { anchorOf, citing } from '../citations.js';
import { dismissalsAmong } from '../dismissals.js';
import { citedPath, type Findings, type FindingsDoc, placeIn } from '../document.js';
import type { Anchor, Finding } from '../findings.schema.js';
import type { Located } from '../located.js';
import { anchorNow, type PlacedAnchor } from '../tools/update-anchor.js';
import type { Earlier } from './rescan.js';

/** Following takes several kilobytes for each anchor under way. */
const MAX_FOLLOWED_AT_ONCE = 1000;

export interface Current {
  findings: Map<Finding, Earlier>;
  /** The reviews that a new scan of their finding leaves without use: those that accept, and lapsed dismissals. */
  disposable: Stored<Review>[];
}

export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  { side, head, code }: SarifImport<Findings>,
): Promise<Current> {
  const wanted = new Set(findings);
  const reviews = await reviewsOf(doc.path, side);
  const dismissedRules = new Set(reviews.map(({ value }) => value.finding?.rule_id));
  // A dismissal can be told from that of another scanner's finding only when both findings are followed.
  const mayBeDismissed = (finding: Finding): boolean => dismissedRules.has(finding.rule_id);
  const citations = citing.citations(doc).filter((citation) => {
    const { finding } = anchorOf(citation);
    return wanted.has(finding) || mayBeDismissed(finding);
  });
  const change = head && { base: head, before: null, edited: true };
  const search = new Search(side.history, new Set());
  async function inScannedCode({ citation, origin, status }: Resolved): Promise<PlacedAnchor | null> {
    const verdict =
      code === side.tree ? status : origin && (await follow(origin, code, { search, parseIntact: false }));
    return verdict && anchorNow(doc, { anchor: anchorOf(citation).anchor, verdict }, code);
  }

  const anchorsNow = new Map<Anchor, PlacedAnchor | null>();
  const located = new Map<Finding, Located>();
  for (let start = 0; start < citations.length; start += MAX_FOLLOWED_AT_ONCE) {
    const some = citations.slice(start, start + MAX_FOLLOWED_AT_ONCE);
    for (const one of (await resolveSome(doc, citing, { side, change }, some)).resolved) {
      const { citation, review, status } = one;
      const { anchor, finding } = anchorOf(citation);
      anchorsNow.set(anchor, await inScannedCode(one));
      if (!mayBeDismissed(finding)) continue;
      const blank = (): Located => ({ finding, pointer: citation.pointer, review, verdicts: [] });
      remember(located, finding, blank).verdicts.push(status);
    }
  }
  const dismissals = await dismissalsAmong([...located.values()], doc, side);

  function earlierOf(finding: Finding): Earlier {
    const dismissal = dismissals.byFinding.get(finding);
    const found = finding.anchors.flatMap((anchor) => anchorsNow.get(anchor) ?? []);
    if (found.length < finding.anchors.length) {
      const places = finding.anchors.map((anchor) => placeIn(citedPath(doc, anchor) ?? '', anchor));
      return { finding, places, stands: false, dismissal };
    }
    const anchors = found.map(({ anchor }) => anchor);
    return { finding: { ...finding, anchors }, places: found.map(({ place }) => place), stands: true, dismissal };
  }
  const accepting = reviews.filter(({ value }) => value.decision === 'accept');
  return {
    findings: new Map(findings.map((finding) => [finding, earlierOf(finding)])),
    disposable: [...accepting, ...dismissals.lapsed].filter(({ value }) => value.document === doc.path),
  };
}
