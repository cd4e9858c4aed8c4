// Reads what a place selects.
import { remember, rememberedWeakly } from '../collections/memo.js';
import { canonical, sha256 } from '../json/canonical.js';
import { findInStrings } from '../json/strings.js';
import type { Place, TextPlace, ValuePlace } from '../model/citation.js';
import type { Json } from '../model/json.js';
import type { Cited } from '../model/report.js';
import type { Snapshot } from '../model/snapshot.js';
import { counted, quote } from '../text/phrases.js';
import type { Suggester } from '../text/suggest.js';
import { type CitedFile, readCited, type UnreadableFile } from './cited-file.js';
import { describePosition, positionKey, spanOf } from './place.js';
import { type Miss, NAME_THE_ENCODING } from './values/artifact.js';
import { openArtifact } from './values/open.js';

export interface Found {
  state: 'found';
  /** The excerpt, or the RFC 8785 text of the value. */
  text: string;
  hash: string;
  cited: Cited;
}

export type Excerpt =
  | Found
  /** `cited` is what is nearest to the place, where anything is. */
  | ({ state: 'no-file' | 'out-of-range'; cited?: Cited } & Miss)
  | { state: 'unreadable'; unreadable: string };

const excerptsOfFile = new WeakMap<CitedFile, Map<string, Excerpt | Promise<Excerpt>>>();

/** Start all calls, then await them, so that their reads share a batch. */
export async function readExcerpt(tree: Snapshot, place: Place): Promise<Excerpt> {
  return excerptIn(await readCited(tree, place.path, place.kind === 'artifact' ? place.encoding : null), place);
}

/** The excerpt, when it has this hash. */
export async function readIfHash(tree: Snapshot, place: Place, hash: string): Promise<Found | null> {
  const excerpt = await readExcerpt(tree, place);
  return excerpt.state === 'found' && excerpt.hash === hash ? excerpt : null;
}

export const isBlank = (excerpt: string): boolean => !/\S/.test(excerpt);

export function explainMiss(path: string, { miss, near }: Miss, suggester: Suggester): string {
  return `The file ${quote(path)} ${miss}.${near ? suggester.didYouMean(near.written, near.known) : ''}`;
}

function excerptIn(file: CitedFile | UnreadableFile, place: Place): Excerpt | Promise<Excerpt> {
  if ('unreadable' in file) {
    if (file.cause === 'missing') return { state: 'no-file', miss: 'does not exist' };
    if (file.cause === 'directory') return { state: 'no-file', miss: 'is a folder' };
    return { state: 'unreadable', unreadable: file.unreadable };
  }
  const excerpts = remember(excerptsOfFile, file, () => new Map());
  return remember(excerpts, positionKey(place), () =>
    place.kind === 'artifact' ? valueIn(file, place) : textIn(file, place),
  );
}

function textIn(file: CitedFile, place: TextPlace): Excerpt {
  const span = spanOf(place);
  const text = file.excerpt(span);
  if (text !== null && !isBlank(text)) {
    return { state: 'found', text, hash: sha256(text), cited: { path: place.path, ...file.linesOf(span) } };
  }
  const position = describePosition(place);
  const size = span.unit === 'lines' ? file.lineCountInWords : counted(file.characterCount, 'character');
  let miss = `has ${size}, so it has no ${position}`;
  if (span.end < span.start) miss = `has no ${position}: the range ends before it starts`;
  else if (text !== null) miss = `is empty or only white space at ${position}, which is no evidence`;
  return { state: 'out-of-range', miss };
}

const hasRawBytes = (value: Json): boolean => findInStrings(value, (text) => !text.isWellFormed() || null).length > 0;

/** In such a file, a lone surrogate comes from a JSON escape, and can be hashed. */
const isDecoded = rememberedWeakly((file: CitedFile) => file.text.isWellFormed());

async function valueIn(file: CitedFile, place: ValuePlace): Promise<Excerpt> {
  const { path } = place;
  const artifact = await openArtifact(file, path, place);
  const selection = 'select' in artifact ? artifact.select(place) : artifact;
  if ('unreadable' in selection) return { state: 'unreadable', ...selection };
  const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
  if ('miss' in selection) return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
  if (hasRawBytes(selection.value) && !isDecoded(file)) {
    return { state: 'unreadable', unreadable: `is not UTF-8 at ${describePosition(place)}. ${NAME_THE_ENCODING}` };
  }
  if (typeof selection.value === 'string' && isBlank(selection.value)) {
    const miss = `is empty or only white space at ${describePosition(place)}, which is no evidence: cite the row or object that holds it`;
    return { state: 'out-of-range', miss, ...(lines && { cited: { path, ...lines } }) };
  }
  const text = canonical(selection.value);
  return { state: 'found', text, hash: sha256(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}
