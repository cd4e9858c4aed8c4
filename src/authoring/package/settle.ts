// Decides where each citation of a package goes.

import { SearchBudget } from '../../citations/budget.js';
import type { Span } from '../../citations/cited-file.js';
import { followPath } from '../../citations/follow-path.js';
import { followExcerpt } from '../../citations/text/exact.js';
import { evidencePackage } from '../../formats/evidence-package/index.js';
import type { EvidencePackage } from '../../formats/evidence-package/package.js';
import { type Citation, citationsByKey, citationsOf } from '../../formats/evidence-package/verify/citations.js';
import { presenceIn, type Scan } from '../../formats/evidence-package/verify/scan.js';
import type { CitationState } from '../../formats/evidence-package/verify/states.js';
import type { Doc } from '../../model/format.js';
import type { Snapshot } from '../../model/snapshot.js';
import { withLines } from '../../text/paths.js';
import { documentAt, type Scene } from '../scene.js';

export interface Settled extends CitationState {
  /** Its place in the work tree; null when it does not hold and cannot be accepted. */
  now: Citation | null;
  /** It is an evidence row whose key was given to `--accept`. */
  isAccepted: boolean;
}

export const keyOf = ({ row }: Citation): string | null => (row.collection === 'evidence' ? row.value.key : null);

export function placeOf({ path, span }: { path: string; span: Span | null }): string {
  return withLines(path, span);
}

/** Where a citation that holds is now. */
export function heldAt({ citation, followed }: CitationState): Citation | null {
  if (followed?.state === 'in-place') return citation;
  if (followed?.state !== 'moved') return null;
  return { ...citation, path: followed.path, span: 'span' in followed ? followed.span : null };
}

/** The lines that replaced a stale citation's; null when none did. */
export function successorOf({ citation, followed }: CitationState): Citation | null {
  if (followed?.state !== 'stale' || !followed.cited || !followed.successor) return null;
  return { ...citation, path: followed.cited.path, span: followed.successor };
}

export async function settle(
  scan: Scan,
  states: readonly CitationState[],
  accepted: ReadonlySet<string>,
  scene: Scene,
): Promise<Settled[]> {
  const { tree, history } = scene.side;
  const mayHaveNewSymbol = ({ citation, source }: CitationState): boolean =>
    citation.symbol !== null && citation.span !== null && source.snapshot !== scan.revision;
  const versions = accepted.size > 0 || states.some(mayHaveNewSymbol) ? await versionsOfScan(scan.doc, scene) : [];
  const budget = new SearchBudget();
  async function readIn(from: Snapshot, state: CitationState): Promise<CitationState> {
    const { path, span } = state.citation;
    if (!(await presenceIn(from, state.citation)).is.startsWith('there')) return state;
    const followed = await (span
      ? followExcerpt({ from, path, span }, tree, history, budget)
      : followPath(path, from, tree, history));
    return { ...state, followed };
  }
  async function asMeant(state: CitationState, key: string): Promise<CitationState> {
    const { citation } = state;
    // A place that was written by hand means the code of that moment, and not that of the scan.
    const corrected = correctedIn(versions, key, citation, tree);
    if (corrected) return accepted.has(key) ? readIn(corrected, state) : state;
    // Lines whose symbol alone was corrected still mean what they did.
    const oldest = versions.at(-1);
    const [first] = oldest && mayHaveNewSymbol(state) ? citationsByKey(oldest.doc, [key]) : [];
    if (!oldest || !first || first.symbol === citation.symbol) return state;
    const wasScanned = scan.revision && (await presenceIn(scan.revision, first)).is === 'there';
    return readIn((wasScanned && scan.revision) || oldest.commit, state);
  }
  return Promise.all(
    states.map(async (state): Promise<Settled> => {
      const key = keyOf(state.citation);
      const meant = key === null ? state : await asMeant(state, key);
      const isAccepted = key !== null && accepted.has(key);
      return { ...meant, now: heldAt(meant) ?? (isAccepted ? successorOf(meant) : null), isAccepted };
    }),
  );
}

interface Version {
  commit: Snapshot;
  doc: Doc<EvidencePackage>;
  places: ReadonlySet<string>;
}

/** Where this row's place was first written after the scan: a commit, or the work tree. Null when it is the scan's own. */
function correctedIn(
  versions: readonly Version[],
  key: string,
  citation: Citation,
  workTree: Snapshot,
): Snapshot | null {
  let since = workTree;
  for (const { commit, doc, places } of versions) {
    const [old] = citationsByKey(doc, [key]);
    // A row under a new key may be an old one.
    if (old ? placeOf(old) !== placeOf(citation) : !places.has(placeOf(citation))) return since;
    since = commit;
  }
  return null;
}

/** The committed versions of the package since it came to name this revision, newest first. */
async function versionsOfScan({ path, data }: Doc<EvidencePackage>, scene: Scene): Promise<Version[]> {
  const versions: Version[] = [];
  for (const stamp of (await scene.versionsOf(path)).toReversed()) {
    const commit = await scene.side.history?.commit(stamp.commit);
    const doc = commit && (await documentAt(await scene.sideAt(commit), stamp.path, evidencePackage));
    if (!commit || !doc) continue;
    if (doc.data.document.source.revision !== data.document.source.revision) break;
    versions.push({ commit, doc, places: new Set(citationsOf(doc).map(placeOf)) });
  }
  return versions;
}
