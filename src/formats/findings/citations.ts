// A document's anchors, in the terms of the citation engine.
import { positionKey } from '../../citations/place.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import { parseJson } from '../../json/parse.js';
import type { Citation, CitationRules, CitingDocument } from '../../model/citation.js';
import type { Citing } from '../../model/format.js';
import type { JsonObject } from '../../model/json.js';
import type { Side } from '../../model/side.js';
import { withLines } from '../../text/paths.js';
import { citedPath, FINDINGS, type Findings, type FindingsDoc, placeIn, writtenFile } from './document.js';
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

export const RULES: CitationRules = {
  changes: {
    moved: { rule: 'anchor/moved' },
    reformatted: { rule: 'anchor/reformatted' },
    'minor-edit': { rule: 'citation/minor-edit' },
    'context-changed': { rule: 'citation/context-changed' },
    affected: { rule: 'citation/affected', level: 'notice' },
    stale: { rule: 'anchor/stale' },
  },
  minorEdits: ['rename'],
};

function citationsOf(doc: FindingsDoc): AnchorCitation[] {
  const citations: AnchorCitation[] = [];
  for (const { finding, pointer: row } of doc.data.rows) {
    for (const [index, anchor] of finding.anchors.entries()) {
      const path = citedPath(doc, anchor);
      const [id, pointer] = [finding.finding_id, `${row}/anchors/${index}`];
      const [target, written] = [placeIn(path ?? writtenFile(anchor), anchor), writtenTarget(anchor)];
      const citation = { finding, anchor, id, pointer, target, written, hash: anchor.hash };
      citations.push(path === null ? { ...citation, hash: undefined, namesNoFile: true } : citation);
    }
  }
  return citations;
}

/** Both sides of a change that leaves the document alone have the same data. */
const citationsByRoot = rememberedWeakly((_data: Findings) => new Map<string, AnchorCitation[]>());

const documentOf = rememberedWeakly(
  (doc: FindingsDoc): CitingDocument => ({
    path: doc.path,
    root: doc.root,
    revision: doc.data.revision,
    rules: RULES,
    citations: remember(citationsByRoot(doc.data), doc.root, () => citationsOf(doc)),
    // A rationale often names a variable, and the problem is still there under another name.
    statementsOn: () => [],
    topicOf: (citation) => anchorOf(citation).finding.rule_id,
    citedIn(bytes) {
      const parsed = parseJson(bytes);
      const data = 'json' in parsed ? parseFindings(parsed.json).data : undefined;
      return data ? { revision: data.revision, rows: citationsOf({ ...doc, data }) } : null;
    },
  }),
);

export const citing: Citing<FindingsDoc> = {
  documentOf,
  documentsOn: rememberedWeakly(async (side: Side) => (await side.documents(FINDINGS)).map(documentOf)),
};

/** Equal for the same anchor, in whichever document or finding it stands. */
export function anchorKey(doc: FindingsDoc, anchor: Anchor): string {
  const file = citedPath(doc, anchor) ?? `\0${writtenFile(anchor)}`;
  return `${anchor.hash} ${positionKey(placeIn('', anchor))} ${file}`;
}
