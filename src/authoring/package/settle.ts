// Decides where each citation of a package goes.
import type { Span } from '../../citations/cited-file.js';
import { evidencePackage } from '../../formats/evidence-package/index.js';
import type { EvidencePackage } from '../../formats/evidence-package/package.js';
import { type Citation, citationsByKey } from '../../formats/evidence-package/verify/citations.js';
import { presenceIn } from '../../formats/evidence-package/verify/scan.js';
import type { CitationState } from '../../formats/evidence-package/verify/states.js';
import type { Doc } from '../../model/format.js';
import { documentAt, type Scene } from '../scene.js';

export interface Settled extends CitationState {
  /** Its place in the work tree; null when it does not hold and cannot be accepted. */
  now: Citation | null;
  /** It is an evidence row whose key was given to `--accept`. */
  isAccepted: boolean;
}

export const keyOf = ({ row }: Citation): string | null => (row.collection === 'evidence' ? row.value.key : null);

export function placeOf({ path, span }: { path: string; span: Span | null }): string {
  return span === null ? path : `${path}:${span.start}${span.end === span.start ? '' : `-${span.end}`}`;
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
  doc: Doc<EvidencePackage>,
  states: readonly CitationState[],
  accepted: ReadonlySet<string>,
  scene: Scene,
): Promise<Settled[]> {
  const versions = accepted.size === 0 ? [] : await versionsOfScan(doc, scene);
  return Promise.all(
    states.map(async (state): Promise<Settled> => {
      const { citation } = state;
      const key = keyOf(citation);
      if (key === null || !accepted.has(key)) return { ...state, now: heldAt(state), isAccepted: false };
      // A place that was corrected by hand means today's lines, and not those of the scan.
      const isCorrected = versions.some((version) =>
        citationsByKey(version, [key]).some((old) => placeOf(old) !== placeOf(citation)),
      );
      const isThere = isCorrected && (await presenceIn(scene.side.tree, citation)).is.startsWith('there');
      return { ...state, now: isThere ? citation : (heldAt(state) ?? successorOf(state)), isAccepted: true };
    }),
  );
}

/** The committed versions of the package that name the same revision. */
async function versionsOfScan(doc: Doc<EvidencePackage>, scene: Scene): Promise<Doc<EvidencePackage>[]> {
  const sides = [scene.base, scene.head && (await scene.sideAt(scene.head))];
  const versions = await Promise.all(sides.map((side) => side && documentAt(side, doc.path, evidencePackage)));
  const { revision } = doc.data.document.source;
  return versions.flatMap((version) => (version?.data.document.source.revision === revision ? [version] : []));
}
