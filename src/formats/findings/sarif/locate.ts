// Turns a result's location into verified lines of the repository, or says what is missing.

import { type CitedFile, readCited } from '../../../citations/cited-file.js';
import { readExcerpt } from '../../../citations/excerpt.js';
import { describeMiss, describeUnreadable } from '../../../citations/words/file.js';
import type { LinesPlace } from '../../../model/citation.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { findCredential } from '../../../text/credentials.js';
import { quote } from '../../../text/phrases.js';
import type { PathMatch } from './paths.js';
import { matchRegion } from './regions.js';
import type { PhysicalLocation, Region } from './sarif.schema.js';

export interface ResultPlace {
  place: LinesPlace;
  hash: string;
  text: string;
  /** `misfit` is `numbers`, with a column that the line does not have. */
  basis: 'quoted' | 'moved' | 'numbers' | 'misfit';
}

/** As `missing_information` has it. */
export interface Missing {
  field: 'location' | 'file' | 'code';
  description: string;
  /** The file of the repository that the result is about. */
  path?: string;
}

export const NO_LOCATION: Missing = { field: 'location', description: 'The scanner names no file.' };

export async function locate(
  location: PhysicalLocation,
  match: PathMatch,
  tree: Snapshot,
): Promise<ResultPlace | Missing> {
  if ('unknown' in match) return { field: 'file', description: match.unknown };
  const { path } = match;
  const missing = (field: Missing['field'], why: string): Missing => ({
    field,
    description: `The file ${quote(path, 300)} ${why}.`,
    ...(field !== 'file' && { path }),
  });
  if (findCredential(path) !== null) return missing('file', 'has a name that looks like a credential');
  const file = await readCited(tree, path);
  if ('unreadable' in file) return { field: 'file', description: describeUnreadable(path, file.unreadable), path };

  const lines = matchRegion(file, location);
  if ('missing' in lines) return missing(lines.missing, lines.why);
  const { start_line, end_line, basis } = lines;
  if (basis === 'numbers' && /\.ipynb$/i.test(path)) {
    return missing('location', 'is a notebook, in which scanners count the lines of the cells and not of the file');
  }
  const place: LinesPlace = { kind: 'code', path, start_line, end_line };
  const excerpt = await readExcerpt(tree, place);
  if (excerpt.state !== 'found') {
    const description =
      'miss' in excerpt ? describeMiss(path, excerpt.miss) : describeUnreadable(path, excerpt.unreadable);
    return { field: 'code', description, path };
  }
  const isMisfit = basis === 'numbers' && !hasColumn(file, start_line, location.region);
  return { place, hash: excerpt.hash, text: excerpt.text, basis: isMisfit ? 'misfit' : basis };
}

/** Some scanners count columns in bytes. */
function hasColumn(file: CitedFile, line: number, region: Region | null | undefined): boolean {
  const text = file.lines(line - 1, line);
  const before = (region?.startColumn ?? 1) - 1;
  return before <= text.length || before <= Buffer.byteLength(text);
}
