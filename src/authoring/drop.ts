// `drop`: that no longer exists.
import type { Reading } from '../check/reading.js';
import { deletionOf } from '../citations/repair.js';
import { placeNow } from '../citations/status.js';
import { groupBy } from '../collections/groups.js';
import { CannotRun } from '../model/errors.js';
import type { FileChange } from '../model/repair.js';
import { indented } from '../text/lines.js';
import { counted, listed, quote, shellWord } from '../text/phrases.js';
import { checkDocument } from './checked.js';
import type { AuthoringContext } from './context.js';
import { fileIn } from './decide/subjects.js';
import { validEdit } from './edit-document.js';
import { headingOf } from './items.js';
import { citingDocuments, toolOf, toolsOf, usableDocument } from './tools.js';
import { unknownName } from './unknown-name.js';

export interface Dropped {
  path: string;
  /** A line for each row that goes, and for each that stays without a reference. */
  removed: string[];
  trimmed: string[];
  /** The document, and the reviews of the evidence that goes. */
  files: FileChange[];
}

/** Each word is `KEY` or `FILE#KEY`. */
export async function drop(words: readonly string[], context: AuthoringContext): Promise<Dropped[]> {
  const { side } = context;
  const named = words.flatMap((word) => fileIn(word) ?? []).filter((path) => side.has(path));
  const { usable, refused } = await citingDocuments(side, named);
  const documents = await Promise.all(
    usable.map(async (reading) => {
      const tools = await toolsOf(reading.format);
      const items = (await tools.items?.(usableDocument(reading), side)) ?? [];
      return { reading, canDrop: tools.drop !== undefined, ids: new Set(items.flatMap(({ id }) => id ?? [])) };
    }),
  );
  const found = words.map((word) => {
    const keyIn = ({ path }: Reading): string => (word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word);
    const having = documents.filter(({ reading, ids }) => ids.has(keyIn(reading)));
    const [first, second] = having.filter(({ canDrop }) => canDrop);
    if (first && !second) return { reading: first.reading, key: keyIn(first.reading) };
    if (first) {
      const choices = having
        .filter(({ canDrop }) => canDrop)
        .map(({ reading }) => shellWord(`${reading.path}#${word}`));
      throw new CannotRun(`Several packages have ${quote(word)}. Say which: ${listed(choices, 'or', 5)}.`);
    }
    if (having[0]) {
      const { format, path } = having[0].reading;
      const instead = format?.prose
        ? `Take the sentence out of ${path} yourself.`
        : `For a finding that is fixed, run \`evidence-check resolve ${shellWord(word)}\`.`;
      throw new CannotRun(`${quote(word)} is no row of a package. ${instead}`);
    }
    for (const reading of refused) usableDocument(reading);
    const packages = documents.filter(({ canDrop }) => canDrop);
    if (packages.length === 0) throw new CannotRun(`No package was found, so there is no ${quote(word)}.`);
    throw unknownName(
      'key',
      word,
      packages.flatMap(({ ids }) => [...ids]),
      packages.map(({ reading }) => reading.path),
    );
  });
  const byDocument = groupBy(found, ({ reading }) => reading);
  return Promise.all(
    Array.from(byDocument, ([reading, some]) =>
      dropFrom(
        reading,
        some.map(({ key }) => key),
        context,
      ),
    ),
  );
}

async function dropFrom(reading: Reading, keys: readonly string[], context: AuthoringContext): Promise<Dropped> {
  const { path } = reading;
  const { entries, records } = (await checkDocument(reading, context)).ledger;
  const lost = entries.filter(({ status }) => status.state === 'stale' && !placeNow(status));
  const lostIds = new Set(lost.flatMap(({ citation }) => citation.id ?? []));
  const { edits, removed, trimmed, evidence } = (await toolOf(reading.format, 'drop'))(
    usableDocument(reading),
    keys,
    lostIds,
  );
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
  return [
    ...section(`${path}: ${counted(removed.length, 'row')} ${dryRun ? 'would be ' : ''}removed`, removed),
    ...section('These stay, and no longer refer to what is gone. Check that they are still true:', trimmed),
    ...section(
      `Spent, and ${dryRun ? 'would be ' : ''}deleted:`,
      files.slice(1).map((file) => file.path),
    ),
  ];
}
