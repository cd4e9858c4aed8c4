import { distance } from 'fastest-levenshtein';
import { quote } from './phrases.js';

const COMPARISONS_PER_DOCUMENT = 200_000;
const LONGEST_WORD = 200;

/** Finds near misses within a work budget. Make one for each document, so that reports repeat. */
export class Suggester {
  private comparisonsLeft = COMPARISONS_PER_DOCUMENT;

  nearest(word: string, candidates: Iterable<string>): string | null {
    if (word.length > LONGEST_WORD) return null;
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

/** Two swapped neighbours are one slip of the hand, though Levenshtein counts two edits. */
function editsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2) ? 1 : 2;
}
