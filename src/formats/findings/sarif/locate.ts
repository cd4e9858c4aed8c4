// Turns a result's location into verified lines of the repository, or says what is missing.
import { type CitedFile, readCited } from '../../../citations/cited-file.js';
import { readExcerpt } from '../../../citations/excerpt.js';
import { describeMiss, describeUnreadable } from '../../../citations/words/file.js';
import type { LinesPlace } from '../../../model/citation.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { findCredential } from '../../../text/credentials.js';
import { quote } from '../../../text/phrases.js';
import { renumbered } from './numbering.js';
import type { PathMatch } from './paths.js';
import { isQuoted, matchRegion } from './regions.js';
import type { PhysicalLocation, Run } from './sarif.schema.js';

/** More files of one name than this are not told apart by their code. */
const MAX_NAMESAKES = 100;

export interface ResultPlace {
  place: LinesPlace;
  hash: string;
  text: string;
  basis: 'quoted' | 'moved' | 'numbers';
}

/** As `missing_information` has it. */
export interface Missing {
  field: 'location' | 'file' | 'code';
  description: string;
  /** The file of the repository that the result is about. */
  path?: string;
}

export type Location = ResultPlace | Missing;

export const NO_LOCATION: Missing = { field: 'location', description: 'The scanner names no file.' };

export async function locate(
  location: PhysicalLocation,
  match: PathMatch,
  run: Run,
  tree: Snapshot,
): Promise<Location> {
  const likeliest: Location =
    'path' in match ? await locateIn(match.path, location, run, tree) : { field: 'file', description: match.unknown };
  if ('place' in likeliest || !isQuoted(location) || match.namesakes.length > MAX_NAMESAKES) return likeliest;
  const tried = await Promise.all(match.namesakes.map((path) => locateIn(path, location, run, tree)));
  const found = tried.filter((one) => 'place' in one);
  const onItsLines = found.filter(({ basis }) => basis === 'quoted');
  const [only, other] = onItsLines.length > 0 || 'path' in match ? onItsLines : found;
  return only && !other && only.basis !== 'numbers' ? only : likeliest;
}

async function locateIn(path: string, location: PhysicalLocation, run: Run, tree: Snapshot): Promise<Location> {
  const theFile = (why: string): string => `The file ${quote(path, 300)} ${why}.`;
  if (findCredential(path) !== null) {
    return { field: 'file', description: theFile('has a name that looks like a credential') };
  }
  const file = await readCited(tree, path);
  if ('unreadable' in file) return { field: 'file', description: describeUnreadable(path, file.unreadable), path };

  const lines = matchRegion(file, await renumbered(location, run, tree, path));
  if ('missing' in lines) return { field: lines.missing, description: theFile(lines.why), path };
  const { start_line, end_line, basis } = lines;
  if (basis === 'numbers' && isNotebook(path)) {
    const why = 'is a notebook, in which scanners count the lines of the cells and not of the file';
    return { field: 'location', description: theFile(why), path };
  }
  const place: LinesPlace = { kind: 'code', path, start_line, end_line };
  const excerpt = await readExcerpt(tree, place);
  if (excerpt.state === 'found') return { place, hash: excerpt.hash, text: excerpt.text, basis };
  const description =
    'miss' in excerpt ? describeMiss(path, excerpt.miss) : describeUnreadable(path, excerpt.unreadable);
  return { field: 'code', description, path };
}

const isNotebook = (path: string): boolean => /\.ipynb$/i.test(path);

/** A column that its line is too short for. */
export interface Misfit {
  path: string;
  line: number;
  column: number;
}

/**
 * Where a scan quotes no code, only its columns can show that it is of other code: in one file, a fifth of them
 * lie past the end of their lines. An end that is always the same, such as 1000, only means "the whole line".
 */
export async function misfitAmong(path: string, locations: readonly PhysicalLocation[], tree: Snapshot) {
  const file = await readCited(tree, path);
  if ('unreadable' in file || isNotebook(path)) return null;
  const misfit = (line: number | null | undefined, column: number | null | undefined): Misfit[] =>
    line && column && !hasColumn(file, line, column) ? [{ path, line, column }] : [];
  const regions = locations.flatMap((one) => (one.region?.startLine && !isQuoted(one) ? one.region : []));
  const starts = regions.flatMap(({ startLine, startColumn }) => misfit(startLine, startColumn));
  const ends = regions.flatMap(({ startLine, endLine, endColumn }) => misfit(endLine ?? startLine, endColumn));
  const endsCount = new Set(ends.map(({ column }) => column)).size > 1 ? ends.length : 0;
  return Math.max(starts.length, endsCount) * 5 >= Math.max(regions.length, 1) ? (starts[0] ?? ends[0] ?? null) : null;
}

/** Scanners may count bytes, the line's end, and up to eight columns for a tab. */
function hasColumn(file: CitedFile, line: number, column: number): boolean {
  const text = line <= file.lineCount ? file.lines(line - 1, line) : '';
  return column - 2 <= text.length || column - 2 <= Buffer.byteLength(text.replaceAll('\t', ' '.repeat(8)));
}
