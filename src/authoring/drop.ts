// `drop`: that no longer exists.
import type { Reading } from '../check/reading.js';
import { deletionOf } from '../citations/repair.js';
import { placeNow } from '../citations/status.js';
import { groupBy } from '../collections/groups.js';
import { CannotRun } from '../model/errors.js';
import type { FileChange } from '../model/repair.js';
import { indented } from '../text/lines.js';
import { counted, quote, shellWord } from '../text/phrases.js';
import { checkDocument } from './checked.js';
import type { AuthoringContext } from './context.js';
import { validEdit } from './edit-document.js';
import { headingOf } from './items.js';
import { documentsFor, documentWith, idIn, throwUnknown } from './named.js';
import { toolOf, toolsOf, usableDocument } from './tools.js';

export interface Dropped {
  path: string;
  /** A line for each row that goes, and for each that stays without a reference. */
  removed: string[];
  trimmed: string[];
  /** The document, and the reviews of the evidence that goes. */
  files: FileChange[];
}

export async function drop(words: readonly string[], context: AuthoringContext): Promise<Dropped[]> {
  const { usable, refused } = await documentsFor(words, context.side);
  const opened = usable.map(async (reading) => {
    const tools = await toolsOf(reading.format);
    const items = (await tools.items?.(usableDocument(reading), context.side)) ?? [];
    return { reading, path: reading.path, canDrop: !!tools.drop, ids: new Set(items.flatMap(({ id }) => id ?? [])) };
  });
  const documents = await Promise.all(opened);
  const packages = documents.filter(({ canDrop }) => canDrop);
  const byDocument = groupBy(words, (word) => {
    const found = documentWith(word, packages) ?? documents.find(({ path, ids }) => ids.has(idIn(word, path)));
    if (!found) return throwUnknown('key', word, packages, refused);
    if (found.canDrop) return found.reading;
    const instead = found.reading.format?.prose
      ? `Take the sentence out of ${found.path} yourself.`
      : `For a finding that is fixed, run \`evidence-check resolve ${shellWord(word)}\`.`;
    throw new CannotRun(`${quote(word)} is no row of a package. ${instead}`);
  });
  return Promise.all(Array.from(byDocument, ([reading, some]) => dropFrom(reading, some, context)));
}

async function dropFrom(reading: Reading, words: readonly string[], context: AuthoringContext): Promise<Dropped> {
  const { path, format } = reading;
  const { entries, records } = (await checkDocument(reading, context)).ledger;
  const lost = entries.filter(({ status }) => status.state === 'stale' && !placeNow(status));
  const lostIds = new Set(lost.flatMap(({ citation }) => citation.id ?? []));
  const keys = words.map((word) => idIn(word, path));
  const { edits, removed, trimmed, evidence } = (await toolOf(format, 'drop'))(usableDocument(reading), keys, lostIds);
  const file = await validEdit(path, edits, context);
  if (file && 'errors' in file) {
    throw new CannotRun(`Nothing was written, since ${quote(path)} would be refused: ${file.errors[0].message}`);
  }
  const reviews = records.reviews.filter(({ value }) => evidence.has(value.id));
  return {
    path,
    removed: removed.map(headingOf),
    trimmed: trimmed.map(headingOf),
    files: [...(file ? [file] : []), ...reviews.map(deletionOf)],
  };
}

export function describeDropped({ path, removed, trimmed, files }: Dropped, dryRun: boolean): string[] {
  const section = (heading: string, lines: readonly string[]) =>
    lines.length === 0 ? [] : [heading, ...indented(lines)];
  const reviews = files.slice(1).map((file) => file.path);
  return [
    ...section(`${path}: ${counted(removed.length, 'row')} ${dryRun ? 'would be ' : ''}removed`, removed),
    ...section('These stay, and no longer refer to what is gone. Check that they are still true:', trimmed),
    ...section(`Spent, and ${dryRun ? 'would be ' : ''}deleted:`, reviews),
  ];
}
