import { distance } from 'fastest-levenshtein';
import { quote } from './phrases.js';

const MAX_COMPARISONS = 200_000;
const MAX_WORD_LENGTH = 200;

/**
 * Finds "did you mean" suggestions, up to a limit on comparisons. Make one for each document, so each has its own
 * limit.
 */
export class Suggester {
  private comparisonsLeft = MAX_COMPARISONS;

  nearest(word: string, candidates: Iterable<string>): string | null {
    if (word.length > MAX_WORD_LENGTH) return null;
    const wanted = word.toLowerCase();
    let best: string | null = null;
    let allowed = Math.min(Math.floor((word.length + 1) / 3), 3);
    for (const candidate of candidates) {
      if (this.comparisonsLeft-- <= 0) return null;
      if (candidate === word || Math.abs(candidate.length - word.length) > allowed) continue;
      const edits = editsBetween(wanted, candidate.toLowerCase());
      if (edits > allowed) continue;
      best = candidate;
      allowed = edits - 1;
      if (allowed < 0) break;
    }
    return best;
  }

  /** ` Did you mean "x"?` to append to a message, or nothing. */
  didYouMean(word: string, candidates: Iterable<string>): string {
    const nearest = this.nearest(word, candidates);
    return nearest === null ? '' : ` Did you mean ${quote(nearest)}?`;
  }
}

/** Levenshtein distance, except that two swapped adjacent characters count as one edit. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}
