// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import type { Standing } from '../../../citations/ledger/entry.js';
import { recordsOf } from '../../../citations/ledger/records.js';
import { followingOf, originOf, searchFor } from '../../../citations/ledger/source.js';
import { standingsOf } from '../../../citations/ledger/standing.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import { isInDoubt } from '../../../citations/status.js';
import type { Place, Status } from '../../../model/citation.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { pathFrom } from '../../../text/paths.js';
import { batchesOf, inBatches } from '../batches.js';
import { citing } from '../citations.js';
import { resolutionsAmong, withLapses } from '../decisions.js';
import { type Dismissal, dismissalsAmong } from '../dismissals.js';
import type { FindingsDoc } from '../document.js';
import type { Finding } from '../findings.schema.js';
import { hasOtherInputs } from '../lapses.js';
import { type Located, locate } from '../located.js';
import { anchorNow } from '../tools/update-anchor.js';
import { followFile, wholeFileOf, writtenAt } from '../whole-file.js';
import type { Comparable } from './rescan.js';

/** A finding of the document. While its code stands, its anchors are those of that code now. */
export interface Earlier extends Comparable {
  stands: boolean;
  dismissal: Dismissal | undefined;
}

type Followed = Omit<Earlier, 'dismissal'>;

export interface Current {
  findings: Map<Finding, Earlier>;
  /** The reviews that a new scan of their finding leaves without use: all but the dismissals that still apply. */
  disposable: Stored<Review>[];
}

/** `findings` are those of the document that the scans may replace, and `code` is what was scanned. */
export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  side: Side,
  code: Snapshot,
): Promise<Current> {
  const records = await recordsOf(citing.documentOf(doc), side);
  const [{ citations }, search] = [records.document, searchFor(records)];
  const scope = { isDeep: () => true, base: null, isEstablished: true } as const;
  const standings: Standing[] = [];
  for (const batch of batchesOf(citations)) standings.push(...(await standingsOf(records, batch, scope)));
  const located = await locate(doc, standings, side);
  const resolved = await resolutionsAmong(located, doc, side);
  const byInputs = async (review: Dismissal, one: Located) =>
    (await hasOtherInputs(review, one, side.tree)) && 'inputs';
  const dismissals = await withLapses(await dismissalsAmong(located, doc, side), located, byInputs);

  async function ofWholeFile({ finding }: Located, path: string): Promise<Followed> {
    const written = await writtenAt(doc, side);
    const from = written?.kind(path) === 'file' ? written : side.tree;
    const [scanned, now] = await Promise.all([
      followFile(path, from, { tree: code, history: side.history }),
      followFile(path, from, side),
    ]);
    const mayBeFixed = [scanned.status, now.status].every(isInDoubt);
    return { finding: { ...finding, file: pathFrom(doc.root, scanned.file) }, places: [], stands: true, mayBeFixed };
  }

  async function ofAnchors({ finding, anchors, statuses }: Located): Promise<Followed> {
    const inScannedCode = async ({ citation, source, status }: Standing): Promise<Status> =>
      code === side.tree || !source
        ? status
        : follow(await originOf(source, side), code, followingOf(records, citation, search, true));
    const scanned = await Promise.all(anchors.map(inScannedCode));
    // A commit from before some code was written lacks it too, and that is no fix.
    const mayBeFixed = scanned.some((status, at) => isInDoubt(status) && isInDoubt(statuses[at] as Status));
    const now = await Promise.all(finding.anchors.map((one, at) => anchorNow(doc, one, scanned[at] as Status, code)));
    if (now.every((one) => one !== null)) {
      const moved = { ...finding, anchors: now.map(({ anchor }) => anchor) };
      return { finding: moved, places: now.map(({ place }) => place), stands: true, mayBeFixed };
    }
    const places = anchors.map(({ citation }) => citation.target as Place);
    return { finding, places, stands: false, mayBeFixed, isLost: scanned.every(({ state }) => state !== 'stale') };
  }

  const wanted = new Set(findings);
  const current = await inBatches(
    located.filter(({ finding }) => wanted.has(finding)),
    async (one): Promise<[Finding, Earlier]> => {
      const path = wholeFileOf(one.finding, doc.root);
      const followed = await (path === null ? ofAnchors(one) : ofWholeFile(one, path));
      followed.mayBeFixed ||= resolved.has(one.finding) || dismissals.lapses.has(one.finding);
      return [one.finding, Object.assign(followed, { dismissal: dismissals.byFinding.get(one.finding) })];
    },
  );
  const others = records.reviews.filter(({ value }) => value.decision !== 'dismiss');
  const disposable = [...others, ...dismissals.lapsed].filter(({ value }) => value.document === doc.path);
  return { findings: new Map(current), disposable };
}
