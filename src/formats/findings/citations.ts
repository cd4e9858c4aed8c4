// A document's anchors, in the terms of the citation engine.
import { positionKey } from '../../citations/place.js';
import { rememberedWeakly } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import type { Citation } from '../../model/citation.js';
import type { Citing } from '../../model/format.js';
import type { JsonObject } from '../../model/json.js';
import { withLines } from '../../text/paths.js';
import { citedPath, type Findings, type FindingsDoc, placeIn, writtenFile } from './document.js';
import type { Anchor, Finding } from './findings.schema.js';
import { parseFindings } from './parse.js';

interface AnchorCitation extends Citation {
  finding: Finding;
  anchor: Anchor;
}

/** The anchor that a citation of `citing` was made from, with its finding. */
export const anchorOf = (citation: Citation): { finding: Finding; anchor: Anchor } => citation as AnchorCitation;

/** Reviews store this, so it must stay the same in every release. */
export function writtenTarget(anchor: Anchor): string {
  if (anchor.kind === 'code') return withLines(anchor.path, { start: anchor.start_line, end: anchor.end_line });
  if (anchor.kind === 'text') return `${anchor.source}@${anchor.start}-${anchor.end}`;
  const { kind: _kind, path, hash: _hash, ...selector } = anchor;
  const given = Object.fromEntries(Object.entries(selector).filter(([, value]) => value != null));
  return `${path} ${canonical(given as JsonObject)}`;
}

/** Leaves out the anchors that name no file of the repository. */
const citationsOf = rememberedWeakly((doc: FindingsDoc): AnchorCitation[] =>
  doc.data.entries.flatMap(({ finding, pointer }) =>
    finding.anchors.flatMap((anchor, index) => {
      const path = citedPath(doc, anchor);
      if (path === null) return [];
      const [target, written] = [placeIn(path, anchor), writtenTarget(anchor)];
      const { hash } = anchor;
      return { finding, anchor, id: finding.finding_id, pointer: `${pointer}/anchors/${index}`, target, written, hash };
    }),
  ),
);

export const citing: Citing<Findings> = {
  revision: ({ data }) => data.revision,
  citations: citationsOf,
  citationsIn(file) {
    const { data } = parseFindings(file.json);
    return data ? citationsOf({ ...file, data }) : [];
  },
  matchKeys: () => [],
  topic: (_doc, citation) => anchorOf(citation).finding.rule_id,
};

/** Equal for the same anchor, in whichever document or finding it stands. */
export function anchorKey(doc: FindingsDoc, anchor: Anchor): string {
  const file = citedPath(doc, anchor) ?? `\0${writtenFile(anchor)}`;
  return `${anchor.hash} ${positionKey(placeIn('', anchor))} ${file}`;
}
