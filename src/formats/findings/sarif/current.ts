// Where the code of a document's findings is in the code that was scanned.
import { follow } from '../../../citations/follow.js';
import { isSameFile } from '../../../citations/follow-path.js';
import type { Standing } from '../../../citations/ledger/entry.js';
import { type Records, recordsOf } from '../../../citations/ledger/records.js';
import { followingOf, originOf, searchFor } from '../../../citations/ledger/source.js';
import { standingsOf } from '../../../citations/ledger/standing.js';
import type { Stored } from '../../../citations/reviews/files.js';
import type { Review } from '../../../citations/reviews/review.schema.js';
import { isInDoubt } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import type { Place, Status } from '../../../model/citation.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { pathFrom } from '../../../text/paths.js';
import { batchesOf, inBatches } from '../batches.js';
import { citing } from '../citations.js';
import { resolutionsAmong, withLapses } from '../decisions.js';
import { type Dismissal, dismissalsAmong } from '../dismissals.js';
import type { FindingsDoc } from '../document.js';
import { deriveId } from '../finding-id.js';
import type { Finding } from '../findings.schema.js';
import { hasOtherInputs } from '../lapses.js';
import { type Located, locate } from '../located.js';
import { anchorNow } from '../tools/update-anchor.js';
import { followFile, wholeFileOf, writtenAt } from '../whole-file.js';
import { type Draft, occurrenceIn } from './draft.js';
import type { Comparable } from './rescan.js';

/** A finding of the document. While its code stands, its anchors are those of that code now. */
export interface Earlier extends Comparable {
  stands: boolean;
  dismissal: Dismissal | undefined;
}

interface Scanned {
  code: Snapshot;
  drafts: readonly Draft[];
}

type Followed = Omit<Earlier, 'dismissal'>;

export interface Current {
  findings: Map<Finding, Earlier>;
  /** The reviews that a new scan of their finding leaves without use: all but the dismissals that still apply. */
  disposable: Stored<Review>[];
}

/** `findings` are those of the document that the scans may replace. */
export async function currentFindings(
  doc: FindingsDoc,
  findings: readonly Finding[],
  side: Side,
  { code, drafts }: Scanned,
): Promise<Current> {
  const records = await recordsOf(citing.documentOf(doc), side);
  const [{ citations }, search] = [records.document, searchFor(records)];
  const isDeep = await needsGrading(records, { code, drafts }, await writtenAt(doc, side));
  const scope = { isDeep, base: null, isEstablished: true } as const;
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

/**
 * Most of an import's time would go into asking whether the code of an edited file is affected. That does not matter
 * where nothing was decided, and where each finding is reported again with its id: on the same text, in the same definition.
 */
async function needsGrading(
  { document, pins, governing }: Records,
  { code, drafts }: Scanned,
  written: Snapshot | null,
) {
  const citationsIn = groupBy(document.citations, (citation) => pins.get(citation)?.place.path);
  const draftsIn = groupBy(drafts, ({ places }) => places[0]?.path);
  const idOf = async (draft: Draft) => deriveId({ ...draft.finding, occurrence: await occurrenceIn(code, draft) });
  const reportedAgain = new Set<string>();
  for (const [path, citations] of citationsIn) {
    // The ids take a parse, which a file that was not edited is spared either way.
    if (!written || citations.some((one) => governing.has(one)) || (await isSameFile(written, code, path))) continue;
    const reported = new Set<string | null>(await Promise.all((draftsIn.get(path) ?? []).map(idOf)));
    if (citations.every(({ id }) => reported.has(id))) reportedAgain.add(path);
  }
  return (path: string): boolean => !reportedAgain.has(path);
}
