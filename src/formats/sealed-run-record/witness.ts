// Looks for quotes in texts, where many quotes may share many texts.
import { remember } from '../../collections/memo.js';
import { PhraseFinder } from './phrase-finder.js';

/** The text of one channel of one observation. */
export interface Source {
  text: string;
}

/** Each of `missing` should be in at least one of `sources`. */
export interface Claim {
  missing: Set<string>;
  sources: Source[];
}

/** What one search costs beyond the length of its text, in characters. */
const COST_OF_A_SEARCH = 64;

/**
 * Removes from each claim the quotes that its sources hold. A plain search is fastest for an everyday record, but
 * costs quotes times text, so after `allowance` characters the rest are found together, in one pass over each text.
 */
export function strikeWitnessed(claims: readonly Claim[], allowance: number): void {
  let left = allowance;
  function searchPlainly({ missing, sources }: Claim): boolean {
    for (const quote of missing) {
      for (const { text } of sources) {
        left -= text.length + COST_OF_A_SEARCH;
        if (left < 0) return false;
        if (text.includes(quote) && missing.delete(quote)) break;
      }
    }
    return true;
  }
  const unfinished = claims.filter((claim) => !searchPlainly(claim));
  if (unfinished.length > 0) searchTogether(unfinished);
}

function searchTogether(claims: readonly Claim[]): void {
  const finder = new PhraseFinder(new Set(claims.flatMap((claim) => [...claim.missing])));
  const wantedIn = new Map<Source, Set<string>[]>();
  for (const { missing, sources } of claims) {
    for (const source of sources) remember(wantedIn, source, () => []).push(missing);
  }
  for (const [source, wanted] of wantedIn) {
    if (wanted.every((missing) => missing.size === 0)) continue;
    const found = finder.phrasesIn(source.text);
    for (const missing of wanted) {
      for (const quote of missing.size < found.size ? missing : found) if (found.has(quote)) missing.delete(quote);
    }
  }
}
