// Writes an anchor for a place that the user names. Whatever selects nothing is a `CannotRun`.
import { type CitedFile, readCited, type Span } from '../citations/cited-file.js';
import { explainMiss, isBlank, readExcerpt } from '../citations/excerpt.js';
import { columnsOf, type Selector } from '../citations/values/artifact.js';
import { artifactKind, layoutOf } from '../citations/values/open.js';
import type { Layout } from '../citations/values/table.js';
import { pointerTo } from '../json/pointer.js';
import type { Place } from '../model/citation.js';
import { CannotRun } from '../model/errors.js';
import type { Snapshot } from '../model/snapshot.js';
import { grouped, listed, quote, shellWord } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';

const MOST_COPIES_NAMED = 5;

export type Wanted =
  | { kind: 'code'; lines: Span }
  /** `lines` says where the quote starts, when it repeats. */
  | { kind: 'text'; quote: string; source: string; lines: Span | null }
  | { kind: 'artifact'; selector: Selector; layout: Partial<Layout> };

/** A text anchor names its file by a source's name. */
export type Anchor = { hash: string } & (Place | { kind: 'text'; source: string; start: number; end: number });

export async function anchorAt(tree: Snapshot, path: string, wanted: Wanted): Promise<Anchor> {
  const file = await readCited(tree, path);
  if ('unreadable' in file) throw new CannotRun(`The file ${quote(path)} ${file.unreadable}.`);
  const place = await placeOf(file, path, wanted);
  const there = await readExcerpt(tree, place);
  if (there.state === 'unreadable') throw new CannotRun(`The file ${quote(path)} ${there.unreadable}.`);
  if (there.state !== 'found') throw new CannotRun(explainMiss(path, there, new Suggester()));
  const { hash } = there;
  if (place.kind !== 'text' || wanted.kind !== 'text') return { ...place, hash };
  return { kind: 'text', source: wanted.source, start: place.start, end: place.end, hash };
}

async function placeOf(file: CitedFile, path: string, wanted: Wanted): Promise<Place> {
  if (wanted.kind === 'code') return { kind: 'code', path, start_line: wanted.lines.start, end_line: wanted.lines.end };
  if (wanted.kind === 'artifact') return artifactPlace(file, path, wanted.selector, wanted.layout);
  const { start, end } = onlyCopy(file, path, wanted.quote.replaceAll('\r\n', '\n'), wanted.lines);
  return { kind: 'text', path, start, end };
}

function onlyCopy(file: CitedFile, path: string, text: string, lines: Span | null): Span {
  if (isBlank(text))
    throw new CannotRun('The quote is empty or only white space, which is no evidence. Quote some words.');
  const spanAt = (offset: number): Span => ({
    unit: 'characters',
    start: file.characterAtOffset(offset),
    end: file.characterAtOffset(offset + text.length),
  });
  const [from, to] = lines ? [file.offsetOfLine(lines.start - 1), file.offsetOfLine(lines.end)] : [0, Infinity];
  const copies: Span[] = [];
  let offset = file.text.indexOf(text, from);
  for (
    ;
    offset !== -1 && offset < to && copies.length <= MOST_COPIES_NAMED;
    offset = file.text.indexOf(text, offset + 1)
  ) {
    copies.push(spanAt(offset));
  }
  const [first, second] = copies;
  if (first && !second) return first;
  const where = lines ? `lines ${lines.start}-${lines.end} of ${quote(path)}` : quote(path);
  if (!first) throw new CannotRun(`The quote ${quote(text)} is not in ${where}. ${whyAbsent(file, text, lines)}`);

  const starts = [...new Set(copies.slice(0, MOST_COPIES_NAMED).map((copy) => file.linesOf(copy).start_line))];
  const times = copies.length > MOST_COPIES_NAMED ? `over ${MOST_COPIES_NAMED}` : grouped(copies.length);
  const pick = starts.length > 1 ? `, or name the line: ${shellWord(`${path}:${starts[0]}`)}` : '';
  const places = `${starts.length > 1 ? 'lines' : 'line'} ${listed(starts.map(String))}`;
  throw new CannotRun(`The quote occurs ${times} times in ${where}, at ${places}. Quote more of the text${pick}.`);
}

function whyAbsent(file: CitedFile, text: string, lines: Span | null): string {
  if (lines && file.text.includes(text)) return 'It is elsewhere in the file: leave out the lines.';
  const loosely = (words: string): string => words.replace(/\s+/g, ' ').trim().toLowerCase();
  return loosely(file.text).includes(loosely(text))
    ? 'It is there with other spaces, line breaks or letter case: quote it exactly.'
    : 'Copy it exactly from the file.';
}

async function artifactPlace(
  file: CitedFile,
  path: string,
  selector: Selector,
  given: Partial<Layout>,
): Promise<Place> {
  const { row, column, pointer } = selector;
  const kind = artifactKind(path, selector);
  if (kind === 'table') {
    const { detectLayouts } = await import('../citations/values/table-layout.js');
    const columns = columnsOf(selector);
    const fits = ({ delimiter, header_row }: Layout): boolean =>
      delimiter === (given.delimiter ?? delimiter) && header_row === (given.header_row ?? header_row);
    // With a misspelt column no layout has it, and the likeliest one knows what was meant.
    const layout = detectLayouts(file, columns).find(fits) ?? detectLayouts(file).find(fits) ?? layoutOf(path, given);
    return { kind: 'artifact', path, ...selector, ...layout };
  }
  if (given.delimiter !== undefined || given.header_row !== undefined) {
    throw new CannotRun(`${quote(path)} is read as JSON, which has no delimiter or header row. Leave out that flag.`);
  }
  // A member of a JSON line is what a user means by its column.
  const isMember = kind === 'json-lines' && column != null && pointer == null;
  return { kind: 'artifact', path, ...(isMember ? { row, pointer: pointerTo('', column) } : selector) };
}
