// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import type { Standing } from '../../../citations/ledger/entry.js';
import { recordsOf } from '../../../citations/ledger/records.js';
import { followingOf, originOf, searchFor } from '../../../citations/ledger/source.js';
import { standingsOf } from '../../../citations/ledger/standing.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import { isInDoubt } from '../../../citations/status.js';
import { once } from '../../../collections/memo.js';
import type { Status } from '../../../model/citation.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { pathFrom } from '../../../text/paths.js';
import { anchorOf, citing } from '../citations.js';
import { resolutionsAmong } from '../decisions.js';
import { type Dismissal, dismissalsAmong } from '../dismissals.js';
import { citedPath, type FindingsDoc, placeIn } from '../document.js';
import type { Anchor, Finding } from '../findings.schema.js';
import { locate } from '../located.js';
import { anchorNow, type PlacedAnchor } from '../tools/update-anchor.js';
import { followFile, wholeFileOf, writtenAt } from '../whole-file.js';
import type { Comparable } from './rescan.js';

/** Following takes several kilobytes for each anchor under way. */
const MAX_FOLLOWED_AT_ONCE = 1000;

/** A finding of the document. While its code stands, its anchors are those of that code now. */
export interface Earlier extends Comparable {
  stands: boolean;
  dismissal: Dismissal | undefined;
}

export interface Current {
  findings: Map<Finding, Earlier>;
  /** The reviews that a new scan of their finding leaves without use: all but the dismissals that still apply. */
  disposable: Stored<Review>[];
}

export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  side: Side,
  code: Snapshot,
): Promise<Current> {
  const wanted = new Set(findings);
  const document = citing.documentOf(doc);
  const records = await recordsOf(document, side);
  const dismissedRules = new Set(records.reviews.map(({ value }) => value.finding?.rule_id));
  const reviewedIds = new Set(records.reviews.map(({ value }) => value.id));
  // A dismissal can be told from that of another scanner's finding only when both findings are followed.
  const mayBeReviewed = (one: Finding): boolean => dismissedRules.has(one.rule_id) || reviewedIds.has(one.finding_id);
  const citations = document.citations.filter((citation) => {
    const { finding } = anchorOf(citation);
    return wanted.has(finding) || mayBeReviewed(finding);
  });
  const search = searchFor(records);
  async function inScannedCode({ citation, source, status }: Standing): Promise<Status> {
    if (code === side.tree || !source) return status;
    return follow(await originOf(source, side), code, followingOf(records, citation, search, true));
  }

  const followed = new Map<Anchor, { now: PlacedAnchor | null; isStale: boolean; isInDoubt: boolean }>();
  const reviewable: Standing[] = [];
  const scope = { isDeep: () => true, base: null, isEstablished: true } as const;
  for (let start = 0; start < citations.length; start += MAX_FOLLOWED_AT_ONCE) {
    for (const one of await standingsOf(records, citations.slice(start, start + MAX_FOLLOWED_AT_ONCE), scope)) {
      const { anchor, finding } = anchorOf(one.citation);
      const status = await inScannedCode(one);
      const now = await anchorNow(doc, anchor, status, code);
      // A commit from before some code was written lacks it too, and that is no fix.
      followed.set(anchor, {
        now,
        isStale: status.state === 'stale',
        isInDoubt: [status, one.status].every(isInDoubt),
      });
      if (mayBeReviewed(finding)) reviewable.push(one);
    }
  }
  const rows = doc.data.rows.filter(({ finding }) => mayBeReviewed(finding));
  const located = await locate(doc, reviewable, side, rows);
  const [dismissals, resolved] = await Promise.all([
    dismissalsAmong(located, doc, side),
    resolutionsAmong(located, doc, side),
  ]);
  const written = once(() => writtenAt(doc, side));

  async function earlierOf(finding: Finding): Promise<Earlier> {
    const dismissal = dismissals.byFinding.get(finding);
    const path = wholeFileOf(finding, doc.root);
    if (path !== null) {
      const before = await written();
      const from = before?.kind(path) === 'file' ? before : side.tree;
      const [{ file, status }, now] = [
        await followFile(path, from, { tree: code, history: side.history }),
        await followFile(path, from, side),
      ];
      const mayBeFixed = resolved.has(finding) || [status, now.status].every(isInDoubt);
      return {
        finding: { ...finding, file: pathFrom(doc.root, file) },
        places: [],
        stands: true,
        mayBeFixed,
        dismissal,
      };
    }
    const fates = finding.anchors.flatMap((anchor) => followed.get(anchor) ?? []);
    const found = fates.flatMap(({ now }) => now ?? []);
    const known = { dismissal, mayBeFixed: resolved.has(finding) || fates.some(({ isInDoubt }) => isInDoubt) };
    if (found.length < finding.anchors.length) {
      const places = finding.anchors.map((anchor) => placeIn(citedPath(doc, anchor) ?? '', anchor));
      return { ...known, finding, places, stands: false, isLost: !fates.some(({ isStale }) => isStale) };
    }
    const anchors = found.map(({ anchor }) => anchor);
    return { ...known, finding: { ...finding, anchors }, places: found.map(({ place }) => place), stands: true };
  }
  const others = records.reviews.filter(({ value }) => value.decision !== 'dismiss');
  return {
    findings: new Map(await Promise.all(findings.map(async (one) => [one, await earlierOf(one)] as const))),
    disposable: [...others, ...dismissals.lapsed].filter(({ value }) => value.document === doc.path),
  };
}
