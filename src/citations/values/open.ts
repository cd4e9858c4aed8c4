import { remember } from '../../collections/memo.js';
import type { Unreadable, ValuePlace } from '../../model/fate.js';
import type { CitedFile } from '../cited-file.js';
import type { Artifact, Missed } from './artifact.js';
import { readJsonFile } from './json-file.js';
import { readJsonLines } from './json-lines.js';
import type { TableLayout } from './table-records.js';

export type ArtifactPlace = Omit<ValuePlace, 'kind' | 'path'>;

type Opened = Artifact | Unreadable | Missed;

/** Each layout is a parse of the whole file. */
const MAX_LAYOUTS = 128;

export const loadTables = () => import('./table.js');

/** The file's extension decides; where it says nothing, the anchor's members do. */
export function artifactKind(path: string, place: ArtifactPlace): 'json' | 'json-lines' | 'table' {
  if (/\.json$/i.test(path)) return 'json';
  if (/\.(?:jsonl|ndjson)$/i.test(path)) return 'json-lines';
  if (/\.[ct]sv$/i.test(path)) return 'table';
  if (place.row == null) return 'json';
  return place.pointer == null ? 'table' : 'json-lines';
}

export function layoutOf(path: string, { delimiter, header_row }: ArtifactPlace): TableLayout {
  return { delimiter: delimiter ?? (/\.tsv$/i.test(path) ? '\t' : ','), header_row: header_row ?? 1 };
}

const readingsOfFile = new WeakMap<CitedFile, Map<string, Promise<Opened>>>();

/** Parses a file once, however many anchors cite it. */
export async function openArtifact(file: CitedFile, path: string, place: ArtifactPlace): Promise<Opened> {
  const readings = remember(readingsOfFile, file, () => new Map());
  const kind = artifactKind(path, place);
  if (kind !== 'table') {
    return remember(readings, kind, async () => (kind === 'json' ? readJsonFile : readJsonLines)(file.text));
  }
  const layout = layoutOf(path, place);
  const key = `${layout.header_row} ${layout.delimiter}`;
  if (readings.size >= MAX_LAYOUTS && !readings.has(key)) {
    return { unreadable: { kind: 'too-many-layouts', limit: MAX_LAYOUTS } };
  }
  return remember(readings, key, async () => (await loadTables()).readTable(file.text, layout));
}
