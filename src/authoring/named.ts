// Finds the document that an id on a command line is in. The id is written as `ID` or as `FILE#ID`.
import type { Reading } from '../check/reading.js';
import type { DocumentSide } from '../check/side.js';
import { proseFormatOf } from '../formats/registry.js';
import { CannotRun } from '../model/errors.js';
import { listed, quote, shellWord } from '../text/phrases.js';
import { citingDocuments, usableDocument } from './tools.js';
import { unknownName } from './unknown-name.js';

interface HasIds {
  path: string;
  ids: { has(id: string): boolean; keys(): Iterable<string> };
}

/** The `FILE` of `FILE#ID`. */
export const fileIn = (word: string): string | undefined =>
  [...word.matchAll(/#(?=.)/gs)]
    .map(({ index }) => word.slice(0, index))
    .find((file) => /.\.json$/is.test(file) || proseFormatOf(file));

/** A document that one of `words` names is read even if `files` does not match it. */
export function documentsFor(words: readonly string[], side: DocumentSide): ReturnType<typeof citingDocuments> {
  const named = words.flatMap((word) => fileIn(word) ?? []).filter((path) => side.has(path));
  return citingDocuments(side, named);
}

export const idIn = (word: string, path: string): string =>
  word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word;

/** Throws when several have it. */
export function documentWith<D extends HasIds>(word: string, documents: readonly D[]): D | undefined {
  const having = documents.filter(({ path, ids }) => ids.has(idIn(word, path)));
  if (having.length < 2) return having[0];
  const choices = having.map(({ path }) => shellWord(`${path}#${word}`));
  throw new CannotRun(`Several documents have ${quote(word)}. Say which: ${listed(choices, 'or', 5)}.`);
}

/** The id may well be in a document that is refused, and then that is the thing to say. */
export function throwUnknown(
  noun: string,
  word: string,
  documents: readonly HasIds[],
  refused: readonly Reading[],
): never {
  const isNamed = ({ path }: { path: string }): boolean => word.startsWith(`${path}#`);
  const likely = refused.find((reading) => isNamed(reading) || (reading.source.json?.text.includes(word) ?? true));
  if (likely) usableDocument(likely);
  if (documents.length === 0) {
    throw new CannotRun(
      `No document that could have the ${noun} ${quote(word)} was found. For one that \`files\` does not match, write FILE#ID.`,
    );
  }
  const file = documents.find(isNamed);
  const among = file ? [file] : documents;
  const known = among.flatMap(({ ids }) => [...ids.keys()]);
  const paths = among.map(({ path }) => path);
  throw unknownName(noun, file ? idIn(word, file.path) : word, known, paths);
}
