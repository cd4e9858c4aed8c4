import { CannotRun } from '../model/errors.js';
import { listed, quote, shellWord } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';

/** A near miss, or else the first name that holds the word, as `external_id:orders-db` holds `orders-db`. */
export function nameMeant(word: string, names: Iterable<string>): string | undefined {
  const known = [...names];
  const wanted = word.toLowerCase();
  const tail = known.find(
    (name) => /^[:/]$/.test(name.at(-word.length - 1) ?? '') && name.toLowerCase().endsWith(wanted),
  );
  const near = tail ?? new Suggester().nearest(word, known);
  return near ?? (word.length > 2 ? known.find((name) => name.toLowerCase().includes(wanted)) : undefined);
}

/** For an id, key or identity that none of these documents has. A user may have given the item's title for it. */
export function unknownName(
  noun: string,
  word: string,
  names: Iterable<string>,
  paths: readonly string[],
  namesByTitle: ReadonlyMap<string, string> = new Map(),
): CannotRun {
  const guess =
    namesByTitle.get(word) ??
    nameMeant(word, names) ??
    namesByTitle.get(new Suggester().nearest(word, namesByTitle.keys()) ?? '');
  const remedy = guess
    ? `Did you mean ${quote(guess)}?`
    : `\`evidence-check show ${shellWord(paths[0] ?? '')}\` lists them.`;
  const where = listed(
    paths.map((path) => quote(path)),
    'or',
    3,
  );
  return new CannotRun(`There is no ${noun} ${quote(word)} in ${where}. ${remedy}`);
}
