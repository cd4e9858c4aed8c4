// Writes an anchor for a place that the user names. Whatever selects nothing is a `CannotRun`.

import { type CitedFile, readCited, type Span } from '../citations/cited-file.js';
import { isBlank, readExcerpt, suggestionFor } from '../citations/excerpt.js';
import { placeAt } from '../citations/place.js';
import type { Selector } from '../citations/values/artifact.js';
import { copiesShown, isNotebook } from '../citations/values/notebook-text.js';
import { artifactKind, layoutOf, loadTables, openArtifact } from '../citations/values/open.js';
import { columnsOf } from '../citations/values/selector.js';
import type { TableLayout } from '../citations/values/table-records.js';
import { describeMiss, describeUnreadable } from '../citations/words/file.js';
import { pointerTo } from '../json/pointer.js';
import type { CharactersPlace, Place, ValuePlace } from '../model/citation.js';
import { CannotRun } from '../model/errors.js';
import type { Snapshot } from '../model/snapshot.js';
import { grouped, listed, quote, shellWord } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';

const MAX_COPIES_NAMED = 5;
const ELSEWHERE = 'It is elsewhere in the file: leave out the lines.';

interface WantedValue {
  kind: 'artifact';
  selector: Selector;
  layout: Partial<TableLayout>;
  encoding?: string;
}

export type Wanted =
  | { kind: 'code'; lines: Span }
  /** `lines` says where the quote starts, when it repeats. */
  | { kind: 'text'; quote: string; source: string; lines: Span | null }
  | WantedValue;

/** A text anchor names its file through the document's `sources`. */
type Anchor = (Exclude<Place, CharactersPlace> | (Omit<CharactersPlace, 'path'> & { source: string })) & {
  hash: string;
};

export async function anchorAt(tree: Snapshot, path: string, wanted: Wanted): Promise<Anchor> {
  const file = await readCited(tree, path, wanted.kind === 'artifact' ? wanted.encoding : null);
  if ('unreadable' in file) throw new CannotRun(describeUnreadable(path, file.unreadable));
  const place = await wantedPlace(file, path, wanted);
  const excerpt = await readExcerpt(tree, place);
  if (excerpt.state === 'unreadable') throw new CannotRun(describeUnreadable(path, excerpt.unreadable));
  if (excerpt.state !== 'found')
    throw new CannotRun(describeMiss(path, excerpt.miss, suggestionFor(excerpt, new Suggester())));
  const { hash } = excerpt;
  if (place.kind !== 'text') return { ...place, hash };
  const source = wanted.kind === 'text' ? wanted.source : path;
  return { kind: 'text', source, start: place.start, end: place.end, hash };
}

async function wantedPlace(file: CitedFile, path: string, wanted: Wanted): Promise<Place> {
  if (wanted.kind === 'artifact') return valuePlace(file, path, wanted);
  if (wanted.kind === 'code') return placeAt(path, wanted.lines);
  const text = wanted.quote.replaceAll('\r\n', '\n');
  if (isBlank(text))
    throw new CannotRun('The quote is empty or only white space, which is no evidence. Quote some words.');
  return (await shownPlace(file, path, text, wanted.lines)) ?? placeAt(path, onlyCopy(file, path, text, wanted.lines));
}

/** A notebook shows `print("a")` and saves `print(\"a\")`. Such a quote is cited by the value that holds it. */
async function shownPlace(file: CitedFile, path: string, text: string, lines: Span | null): Promise<ValuePlace | null> {
  const isSavedAsShown = JSON.stringify(text) === `"${text}"` && file.text.includes(text);
  if (isSavedAsShown || !/\.ipynb$/i.test(path)) return null;
  const notebook = await openArtifact(file, path, {});
  if (!('select' in notebook) || !isNotebook(notebook.content())) return null;
  const shown = await Promise.all(
    copiesShown(notebook.content(), text.replace(/\n$/, '')).map(async ({ pointer, start }) => ({
      pointer,
      line: (await notebook.linesOf({ pointer: start }))?.start_line ?? 1,
    })),
  );
  const copies = shown.filter(({ line }) => !lines || (lines.start <= line && line <= lines.end));
  const [first] = copies;
  if (!first && shown.length > 0) throw absent(path, text, lines, ELSEWHERE);
  const starts = copies.map(({ line }) => line);
  if (copies.some(({ pointer }) => pointer !== first?.pointer)) throw repeated(path, lines, starts);
  return first ? { kind: 'artifact', path, pointer: first.pointer } : null;
}

function onlyCopy(file: CitedFile, path: string, text: string, lines: Span | null): Span {
  const spanAt = (offset: number): Span => ({
    unit: 'characters',
    start: file.characterAtOffset(offset),
    end: file.characterAtOffset(offset + text.length),
  });
  const [from, to] = lines ? [file.offsetOfLine(lines.start - 1), file.offsetOfLine(lines.end)] : [0, Infinity];
  const copies: Span[] = [];
  let offset = file.text.indexOf(text, from);
  while (offset !== -1 && offset < to && copies.length <= MAX_COPIES_NAMED) {
    copies.push(spanAt(offset));
    offset = file.text.indexOf(text, offset + 1);
  }
  const starts = copies.map((copy) => file.linesOf(copy).start_line);
  if (copies.length > 1) throw repeated(path, lines, starts);
  if (!copies[0]) throw absent(path, text, lines, whyAbsent(file, text, lines));
  return copies[0];
}

const searched = (path: string, lines: Span | null): string =>
  lines ? `lines ${lines.start}-${lines.end} of ${quote(path)}` : quote(path);

const absent = (path: string, text: string, lines: Span | null, advice: string): CannotRun =>
  new CannotRun(`The quote ${quote(text)} is not in ${searched(path, lines)}. ${advice}`);

/** `copies` has the line that each starts in. */
function repeated(path: string, lines: Span | null, copies: readonly number[]): CannotRun {
  const starts = [...new Set(copies.slice(0, MAX_COPIES_NAMED))];
  const times = copies.length > MAX_COPIES_NAMED ? `over ${MAX_COPIES_NAMED}` : grouped(copies.length);
  const pick = starts.length > 1 ? `, or name the line: ${shellWord(`${path}:${starts[0]}`)}` : '';
  const places = `${starts.length > 1 ? 'lines' : 'line'} ${listed(starts.map(String))}`;
  return new CannotRun(
    `The quote occurs ${times} times in ${searched(path, lines)}, at ${places}. Quote more of the text${pick}.`,
  );
}

function whyAbsent(file: CitedFile, text: string, lines: Span | null): string {
  if (lines && file.text.includes(text)) return ELSEWHERE;
  if (!file.text.isWellFormed() && /\P{ASCII}/u.test(text)) {
    return 'The file is not UTF-8: cite its lines, or save it as UTF-8.';
  }
  const loosely = (words: string): string => words.replace(/\s+/g, ' ').trim().toLowerCase();
  return loosely(file.text).includes(loosely(text))
    ? 'It is there with other spaces, line breaks or letter case: quote it exactly.'
    : 'Copy it exactly from the file.';
}

async function valuePlace(file: CitedFile, path: string, wanted: WantedValue): Promise<ValuePlace> {
  const { selector, layout, encoding } = wanted;
  const { row, column, pointer } = selector;
  const placeWith = (members: object): ValuePlace => ({
    kind: 'artifact',
    path,
    ...members,
    ...(encoding && { encoding }),
  });
  const kind = artifactKind(path, selector);
  if (kind === 'table') return placeWith(await tableMembers(file, path, selector, layout));
  if (layout.delimiter !== undefined || layout.header_row !== undefined) {
    throw new CannotRun(`${quote(path)} is read as JSON, which has no delimiter or header row. Leave out that flag.`);
  }
  // A member of a JSON line is what a user means by its column.
  const isMember = kind === 'json-lines' && column != null && pointer == null;
  return placeWith(isMember ? { row, pointer: pointerTo('', column) } : selector);
}

async function tableMembers(
  file: CitedFile,
  path: string,
  typed: Selector,
  given: Partial<TableLayout>,
): Promise<Selector & TableLayout> {
  const layout = await tableLayout(file, path, columnsOf(typed), given);
  const [{ Table }, table] = await Promise.all([loadTables(), openArtifact(file, path, { ...typed, ...layout })]);
  if (!(table instanceof Table)) return { ...typed, ...layout };
  const selector = table.respelled(typed);
  if (given.delimiter === undefined && table.overflows(selector)) {
    throw new CannotRun(
      `That row of ${quote(path)} has more cells than the header, so one may have been split at a ${quote(layout.delimiter)}. Quote that cell in the file, or add --delimiter to say how it is split.`,
    );
  }
  return { ...selector, ...layout };
}

/** Detects what the flags leave open, and refuses where the delimiter is in doubt. */
async function tableLayout(
  file: CitedFile,
  path: string,
  columns: string[],
  given: Partial<TableLayout>,
): Promise<TableLayout> {
  const { detectLayouts, rivalLayout } = await loadTables();
  const fits = ({ delimiter, header_row }: TableLayout): boolean =>
    delimiter === (given.delimiter ?? delimiter) && header_row === (given.header_row ?? header_row);
  const layout = detectLayouts(file, columns).find(fits);
  // With a misspelt column no layout has it, and the likeliest one knows what was meant.
  if (!layout) return detectLayouts(file).find(fits) ?? layoutOf(path, given);
  const rival = rivalLayout(file, columns, layout, fits);
  if (!rival) return layout;
  const byTabs = /\.tsv$/i.test(path) && [layout, rival].find(({ delimiter }) => delimiter === '\t');
  if (byTabs) return byTabs;
  const flag = ({ delimiter }: TableLayout): string =>
    `--delimiter ${delimiter === '\t' ? 'tab' : shellWord(delimiter)}`;
  throw new CannotRun(`Two delimiters fit ${quote(path)}. Add ${flag(layout)} or ${flag(rival)}.`);
}
