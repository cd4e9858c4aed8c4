import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { CitedFile } from '../cited-file.js';
import { candidatesIn, characterSequence } from './sequence.js';

/** To index a file costs about as much as this many looks through it. */
const LOOKS_BEFORE_INDEX = 100;
/** To try one start costs about as much as looking through this many characters. */
const CHARACTERS_PER_START = 16;

const searchesOf = rememberedWeakly((file: CitedFile) => ({ looks: 0, sequence: characterSequence(file.text) }));

/** Where the file has this word, in ascending order; overlaps may be left out. A file that is asked often is indexed. */
export function* occurrences(file: CitedFile, sought: string): Generator<number> {
  const { text } = file;
  const searches = searchesOf(file);
  if (++searches.looks > LOOKS_BEFORE_INDEX) {
    const excerpt = { of: characterSequence(sought), start: 0, end: sought.length };
    const { count, starts } = candidatesIn(searches.sequence, excerpt);
    if (count * CHARACTERS_PER_START < text.length) {
      for (const start of starts) if (start >= 0 && text.startsWith(sought, start)) yield start;
      return;
    }
  }
  for (let at = text.indexOf(sought); at !== -1; at = text.indexOf(sought, at + sought.length)) yield at;
}

export function isRepeated(file: CitedFile, sought: string): boolean {
  const [, second] = sought === '' ? [] : occurrences(file, sought);
  return second !== undefined;
}

const NAME_CHARACTER = /[\p{L}\p{M}\p{N}_]/u;
const namesOf = rememberedWeakly((_file: CitedFile) => new Map<string, boolean>());

/** A part of a longer name does not count. */
export function includesName(file: CitedFile, name: string): boolean {
  return remember(namesOf(file), name, () => {
    for (const at of occurrences(file, name)) {
      if (!NAME_CHARACTER.test(file.text.charAt(at - 1) + file.text.charAt(at + name.length))) return true;
    }
    return false;
  });
}
