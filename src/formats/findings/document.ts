import type { Doc } from '../../model/format.js';
import { resolvePath } from '../../text/paths.js';
import type { Anchor, ArtifactAnchor, CodeAnchor, Finding, Taxonomy, TextAnchor } from './findings.schema.js';

/** The well-formed parts of a findings document. A part with a fault of shape is left out. */
export interface Findings {
  revision: string | null;
  /** A string is the path of a file. */
  taxonomy: Taxonomy | string | null;
  /** Each source's path, by its name. */
  sources: ReadonlyMap<string, string>;
  entries: readonly Entry[];
}

export interface Entry {
  finding: Finding;
  pointer: string;
}

/** What an anchor selects, whether or not it has a hash yet. */
export type Place = Omit<CodeAnchor, 'hash'> | Omit<TextAnchor, 'hash'> | Omit<ArtifactAnchor, 'hash'>;

/** An anchor, and the repository path of the file that it cites. */
export interface Citation {
  anchor: Anchor;
  path: string;
}

/** As the document writes it; undefined for a source that is not declared. */
export function writtenPath(data: Findings, place: Place): string | undefined {
  return place.kind === 'text' ? data.sources.get(place.source) : place.path;
}

/** The repository path of the cited file; null when the source is not declared or the path leaves the repository. */
export function citedPath(doc: Doc<Findings>, place: Place): string | null {
  const written = writtenPath(doc.data, place);
  return written === undefined ? null : resolvePath(doc.root, written);
}

export const isDetected = (finding: Finding): boolean => finding.status === 'DETECTED';

/** Equal for two places that select the same part of a file, however their members are ordered or left out. */
export function placeKey(place: Place): string {
  if (place.kind === 'code') return `lines ${place.start_line} ${place.end_line}`;
  if (place.kind === 'text') return `characters ${place.start} ${place.end}`;
  const { pointer, row, column, delimiter, header_row } = place;
  const whichRow = row && typeof row === 'object' ? [row.column, row.equals] : row;
  return JSON.stringify([pointer, whichRow, column, delimiter, header_row]);
}

/** Equal for the same anchor, in whichever document or finding it stands. */
export function anchorKey(doc: Doc<Findings>, anchor: Anchor): string {
  const file = citedPath(doc, anchor) ?? `\0${anchor.kind === 'text' ? anchor.source : anchor.path}`;
  return `${anchor.hash} ${placeKey(anchor)} ${file}`;
}
