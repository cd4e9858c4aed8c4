// Reads what a place selects.
import { once, remember, rememberedWeakly } from '../collections/memo.js';
import { canonical, sha256 } from '../json/canonical.js';
import { findInStrings } from '../json/strings.js';
import type { Place, TextPlace, Unreadable, ValuePlace } from '../model/fate.js';
import type { Json } from '../model/json.js';
import type { Cited } from '../model/report.js';
import type { Snapshot } from '../model/snapshot.js';
import type { Suggester } from '../text/suggest.js';
import { type CitedFile, readCited } from './cited-file.js';
import { positionKey, spanOf } from './place.js';
import type { Missed } from './values/artifact.js';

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
  | ({ state: 'no-file' | 'out-of-range'; cited?: Cited } & Missed)
  | ({ state: 'unreadable' } & Unreadable);

const excerptsOfFile = new WeakMap<CitedFile, Map<string, Excerpt | Promise<Excerpt>>>();

/** Start all calls, then await them, so that their reads share a batch. */
export function readExcerpt(tree: Snapshot, place: Place): Promise<Excerpt> {
  const encoding = place.kind === 'artifact' ? place.encoding : null;
  return readCited(tree, place.path, encoding).then((file) => excerptIn(file, place));
}

/** The excerpt, when it has this hash. */
export function readIfHash(tree: Snapshot, place: Place, hash: string): Promise<Found | null> {
  return readExcerpt(tree, place).then((excerpt) =>
    excerpt.state === 'found' && excerpt.hash === hash ? excerpt : null,
  );
}

export const isBlank = (excerpt: string): boolean => !/\S/.test(excerpt);

/** A name in the file that the author may have meant. */
export const suggestionFor = ({ near }: Missed, suggester: Suggester): string | null =>
  near ? suggester.nearest(near.written, near.known) : null;

function excerptIn(file: CitedFile | Unreadable, place: Place): Excerpt | Promise<Excerpt> {
  if ('unreadable' in file) {
    const { kind } = file.unreadable;
    return kind === 'missing' || kind === 'directory'
      ? { state: 'no-file', miss: { kind } }
      : { state: 'unreadable', ...file };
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
  if (span.end < span.start) return { state: 'out-of-range', miss: { kind: 'backwards', place } };
  if (text !== null) return { state: 'out-of-range', miss: { kind: 'blank', place } };
  const size = span.unit === 'lines' ? file.lineCount : file.characterCount;
  const hasLoneCr = span.unit === 'lines' && /\r./.test(file.text);
  return { state: 'out-of-range', miss: { kind: 'too-short', place, size, hasLoneCr } };
}

const hasRawBytes = (value: Json): boolean => findInStrings(value, (text) => !text.isWellFormed() || null).length > 0;

/** In such a file, a lone surrogate comes from a JSON escape, and can be hashed. */
const isDecoded = rememberedWeakly((file: CitedFile) => file.text.isWellFormed());

const artifacts = once(() => import('./values/open.js'));

async function valueIn(file: CitedFile, place: ValuePlace): Promise<Excerpt> {
  const { path } = place;
  const artifact = await (await artifacts()).openArtifact(file, path, place);
  const selection = 'select' in artifact ? artifact.select(place) : artifact;
  if ('unreadable' in selection) return { state: 'unreadable', ...selection };
  const lines = 'select' in artifact ? await artifact.linesOf(place) : null;
  if ('miss' in selection) return { state: 'out-of-range', ...selection, ...(lines && { cited: { path, ...lines } }) };
  if (hasRawBytes(selection.value) && !isDecoded(file)) {
    return { state: 'unreadable', unreadable: { kind: 'raw-value', place } };
  }
  if (typeof selection.value === 'string' && isBlank(selection.value)) {
    return { state: 'out-of-range', miss: { kind: 'blank', place }, ...(lines && { cited: { path, ...lines } }) };
  }
  const text = canonical(selection.value);
  return { state: 'found', text, hash: sha256(text), cited: { path, start_line: 1, end_line: 1, ...lines } };
}
