// A result that `export` wrote carries its whole finding, which comes back once its anchors are verified again.
import { readIfHash } from '../../../citations/excerpt.js';
import type { Place } from '../../../model/citation.js';
import type { Side } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { pathFrom, resolvePath } from '../../../text/paths.js';
import type { Anchor, Finding } from '../findings.schema.js';
import type { Draft } from './draft.js';
import { documentText } from './secrets.js';

export interface Destination {
  /** The code that the anchors are to cite. */
  tree: Snapshot;
  /** The commit that the run scanned, when that is other code. */
  scanned?: Snapshot | null;
  /** Has the history, and says which files are our own. */
  side: Side;
  /** The document that is written, if any, and the folder that its paths start from. */
  path?: string;
  root: string;
  /** Each source's path in the repository, by its name. */
  sources: ReadonlyMap<string, string>;
}

/** `draft` is what the result says without the finding. */
export async function restored(exported: Finding, draft: Draft, { tree, root, sources }: Destination): Promise<Draft> {
  const found = await Promise.all(exported.anchors.map((anchor) => verifiedPlace(anchor, tree, sources)));
  const places = found.filter((place) => place !== null);
  const holds = places.length === found.length;
  const fromRoot = (anchor: Anchor): Anchor =>
    anchor.kind === 'text' ? anchor : { ...anchor, path: pathFrom(root, anchor.path) };
  const missing = holds
    ? exported.missing_information
    : [{ field: 'code', description: 'The cited text is not what it was when the finding was exported.' }];
  const [first] = exported.anchors;
  const file = resolvePath('', exported.file ?? (!holds && first?.kind !== 'text' ? (first?.path ?? '') : ''));
  const finding: Finding = {
    ...exported,
    rule_id: draft.finding.rule_id,
    status: holds ? exported.status : 'INSUFFICIENT_EVIDENCE',
    anchors: holds ? exported.anchors.map(fromRoot) : [],
    origin: 'EXTERNAL_VALIDATOR',
    rationale: documentText(exported.rationale),
    repair: documentText(exported.repair),
    verification: { ...exported.verification, step: documentText(exported.verification.step) },
    missing_information: missing.map(({ field, description }) => ({ field, description: documentText(description) })),
    scanner: exported.scanner ?? draft.finding.scanner,
    scanner_version: exported.scanner ? exported.scanner_version : draft.finding.scanner_version,
    file: file && tree.kind(file) === 'file' ? pathFrom(root, file) : undefined,
  };
  return { ...draft, finding, places: holds ? places : [] };
}

async function verifiedPlace(anchor: Anchor, tree: Snapshot, sources: Destination['sources']): Promise<Place | null> {
  const written = anchor.kind === 'text' ? sources.get(anchor.source) : anchor.path;
  const path = written === undefined ? null : resolvePath('', written);
  if (path === null) return null;
  const place = { ...anchor, path };
  return (await readIfHash(tree, place, anchor.hash)) && place;
}
