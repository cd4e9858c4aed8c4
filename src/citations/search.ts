import { remembered } from '../collections/memo.js';
import type { Fate } from '../model/fate.js';
import type { History, Snapshot } from '../model/snapshot.js';
import { Suggester } from '../text/suggest.js';
import { SearchBudget } from './budget.js';

/** What the searches for one document's citations share. Each document has its own, so none affects another's result. */
export class Search {
  readonly budget = new SearchBudget();
  readonly suggester = new Suggester();
  /** What became of each place. Many findings may cite one, as they all do in a minified file. */
  readonly fates = remembered((_from: Snapshot) => remembered((_to: Snapshot) => new Map<string, Promise<Fate>>()));

  /** `hashes` are all that may be looked for, so that one pass over a table or a JSON file serves them all. */
  constructor(
    readonly history: History | null,
    readonly hashes: ReadonlySet<string> = new Set(),
  ) {}
}
