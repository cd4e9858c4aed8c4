// Looks for quotes in texts, where many quotes may share many texts.
import { remember } from '../../collections/memo.js';
import { PhraseFinder } from './phrase-finder.js';

/** The text of one channel of one observation. */
export interface ChannelText {
  text: string;
}

/** Each of `missing` should be in at least one of `sources`. */
export interface QuoteSearch {
  missing: Set<string>;
  sources: ChannelText[];
}

/** What one search costs beyond the length of its text, in characters. */
const COST_OF_A_SEARCH = 64;

/**
 * Removes from `missing` the quotes that are in `sources`. A plain search is fastest for an everyday record, but
 * costs quotes times text, so after `allowance` characters the rest are found together, in one pass over each text.
 */
export function removeFoundQuotes(searches: readonly QuoteSearch[], allowance: number): void {
  let left = allowance;
  function searchPlainly({ missing, sources }: QuoteSearch): boolean {
    for (const quote of missing) {
      for (const { text } of sources) {
        left -= text.length + COST_OF_A_SEARCH;
        if (left < 0) return false;
        if (text.includes(quote) && missing.delete(quote)) break;
      }
    }
    return true;
  }
  const unfinished = searches.filter((search) => !searchPlainly(search));
  if (unfinished.length > 0) searchTogether(unfinished);
}

function searchTogether(searches: readonly QuoteSearch[]): void {
  const finder = new PhraseFinder(new Set(searches.flatMap((search) => [...search.missing])));
  const wantedIn = new Map<ChannelText, Set<string>[]>();
  for (const { missing, sources } of searches) {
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
