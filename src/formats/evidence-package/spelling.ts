// The standard spelling of what a package may write in several ways.
import { tidyPath } from '../../text/paths.js';

const MAX_WORDS_KEPT = 1000;
const standardWords = new Map<string, string>();

/** `writes to` and `Writes-To` are `WRITES_TO`. A package repeats a few words many times, so they are remembered. */
export function standardWord(word: string): string {
  let standard = standardWords.get(word);
  if (standard === undefined) {
    standard = word
      .trim()
      .toUpperCase()
      .replace(/[\s_-]+/g, '_');
    if (standardWords.size === MAX_WORDS_KEPT) standardWords.clear();
    standardWords.set(word, standard);
  }
  return standard;
}

/** The root is `.`. */
export function standardPath(path: string): string {
  return tidyPath(path) || '.';
}

/** Null for an optional member that is absent, null or empty. */
export function present(value: unknown): string | null {
  return typeof value === 'string' && value !== '' ? value : null;
}
