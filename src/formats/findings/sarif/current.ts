// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import type { Standing } from '../../../citations/ledger/entry.js';
import { recordsOf } from '../../../citations/ledger/records.js';
import { followingOf, originOf, searchFor } from '../../../citations/ledger/source.js';
import { standingsOf } from '../../../citations/ledger/standing.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import type { SarifImport } from '../../../model/format.js';
import { anchorOf, citing } from '../citations.js';
import { dismissalsAmong } from '../dismissals.js';
import { citedPath, type Findings, type FindingsDoc, placeIn } from '../document.js';
import type { Anchor, Finding } from '../findings.schema.js';
import { locate } from '../located.js';
import { anchorNow, type PlacedAnchor } from '../tools/update-anchor.js';
import type { Earlier } from './rescan.js';

/** Following takes several kilobytes for each anchor under way. */
const MAX_FOLLOWED_AT_ONCE = 1000;

export interface Current {
  findings: Map<Finding, Earlier>;
  /** The reviews that a new scan of their finding leaves without use: all but the dismissals that still apply. */
  disposable: Stored<Review>[];
}

export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  { side, code }: SarifImport<Findings>,
): Promise<Current> {
  const wanted = new Set(findings);
  const document = citing.documentOf(doc);
  const records = await recordsOf(document, side);
  const dismissedRules = new Set(records.reviews.map(({ value }) => value.finding?.rule_id));
  // A dismissal can be told from that of another scanner's finding only when both findings are followed.
  const mayBeDismissed = (finding: Finding): boolean => dismissedRules.has(finding.rule_id);
  const citations = document.citations.filter((citation) => {
    const { finding } = anchorOf(citation);
    return wanted.has(finding) || mayBeDismissed(finding);
  });
  const search = searchFor(records);
  async function inScannedCode({ citation, source, status }: Standing): Promise<PlacedAnchor | null> {
    const following = followingOf(records, citation, search, false);
    const there = code === side.tree ? status : source && (await follow(await originOf(source, side), code, following));
    return there && anchorNow(doc, anchorOf(citation).anchor, there, code);
  }

  const anchorsNow = new Map<Anchor, PlacedAnchor | null>();
  const dismissable: Standing[] = [];
  const scope = { isDeep: () => true, base: null, isEstablished: true } as const;
  for (let start = 0; start < citations.length; start += MAX_FOLLOWED_AT_ONCE) {
    for (const one of await standingsOf(records, citations.slice(start, start + MAX_FOLLOWED_AT_ONCE), scope)) {
      const { anchor, finding } = anchorOf(one.citation);
      anchorsNow.set(anchor, await inScannedCode(one));
      if (mayBeDismissed(finding)) dismissable.push(one);
    }
  }
  const rows = doc.data.rows.filter(({ finding }) => mayBeDismissed(finding));
  const dismissals = await dismissalsAmong(locate(rows, dismissable), doc, side);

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
  const others = records.reviews.filter(({ value }) => value.decision !== 'dismiss');
  return {
    findings: new Map(findings.map((finding) => [finding, earlierOf(finding)])),
    disposable: [...others, ...dismissals.lapsed].filter(({ value }) => value.document === doc.path),
  };
}
