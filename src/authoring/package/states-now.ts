import type { DocumentSide } from '../../check/side.js';
import { evidencePackage } from '../../formats/evidence-package/index.js';
import type { EvidencePackage } from '../../formats/evidence-package/package.js';
import { Scan } from '../../formats/evidence-package/verify/scan.js';
import { type CitationState, citationStates } from '../../formats/evidence-package/verify/states.js';
import type { Doc } from '../../model/format.js';
import { documentAt, type Scene } from '../scene.js';

/**
 * What became of each citation, as `check` judges it. Where that has only today's files to go by, as for a package
 * that the branch added and whose revision was squashed away, the package's last commit knows better.
 */
export async function statesNow(
  doc: Doc<EvidencePackage>,
  scene: Scene,
): Promise<{ scan: Scan; states: CitationState[] }> {
  const { side, head } = scene;
  async function scanAgainst(base: DocumentSide | null): Promise<Scan> {
    const before = base && (await documentAt(base, doc.path, evidencePackage));
    return Scan.open(doc, { side, change: base && { base, before, edited: before?.json.text !== doc.json.text } });
  }
  const scan = await scanAgainst(scene.base);
  const states = await citationStates(scan);
  const isTakenOnTrust = ({ source }: CitationState): boolean => source.snapshot === side.tree;
  if (head === null || !states.some(isTakenOnTrust)) return { scan, states };
  const committed = await citationStates(await scanAgainst(await scene.sideAt(head)));
  return { scan, states: states.map((state, at) => (isTakenOnTrust(state) ? (committed[at] ?? state) : state)) };
}
