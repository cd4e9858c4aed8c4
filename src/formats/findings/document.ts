import type { Place } from '../../model/citation.js';
import type { Doc, FormatName } from '../../model/document.js';
import { resolvePath } from '../../text/paths.js';
import type { Anchor, Finding, Taxonomy } from './findings.schema.js';

export const FINDINGS: FormatName<Findings> = { name: 'findings' };
export const TAXONOMY: FormatName<Taxonomy> = { name: 'taxonomy' };

/** The schema's limit on a rationale or a repair. */
export const MAX_PROSE = 2000;

/** The well-formed parts of a findings document. A part with a fault of shape is left out. */
export interface Findings {
  revision: string | null;
  /** A string is the path of a file. */
  taxonomy: Taxonomy | string | null;
  /** Each source's path, by its name. */
  sources: ReadonlyMap<string, string>;
  rows: readonly FindingRow[];
}

export type FindingsDoc = Doc<Findings>;

export interface FindingRow {
  finding: Finding;
  pointer: string;
}

/** How the anchor names its file: by its path, or as a source. */
export const writtenFile = (anchor: Anchor): string => (anchor.kind === 'text' ? anchor.source : anchor.path);

/** As the document writes it; undefined for a source that is not declared. */
export function writtenPath(data: Findings, anchor: Anchor): string | undefined {
  return anchor.kind === 'text' ? data.sources.get(anchor.source) : anchor.path;
}

/** The repository path of the cited file; null when the source is not declared or the path leaves the repository. */
export function citedPath(doc: FindingsDoc, anchor: Anchor): string | null {
  const written = writtenPath(doc.data, anchor);
  return written === undefined ? null : resolvePath(doc.root, written);
}

/** What the anchor selects, in the file at this repository path. */
export function placeIn(path: string, anchor: Anchor): Place {
  if (anchor.kind === 'code') return { kind: 'code', path, start_line: anchor.start_line, end_line: anchor.end_line };
  if (anchor.kind === 'text') return { kind: 'text', path, start: anchor.start, end: anchor.end };
  const { hash: _hash, ...place } = anchor;
  return { ...place, path };
}

export const isDetected = (finding: Finding): boolean => finding.status === 'DETECTED';

/** It has no anchor, and is about all of its `file`. */
export const isOnWholeFile = ({ status, anchors, file }: Finding): boolean =>
  status === 'INSUFFICIENT_EVIDENCE' && anchors.length === 0 && file != null;

/** It warns or blocks, unless it is dismissed. */
export const isOpen = (finding: Finding): boolean => isDetected(finding) || isOnWholeFile(finding);

const SEVERITIES: readonly Finding['severity'][] = ['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'];

export const rankOf = (severity: Finding['severity']): number => SEVERITIES.indexOf(severity);
