import type { History } from '../model/snapshot.js';
import { Suggester } from '../text/suggest.js';
import { SearchBudget } from './budget.js';

/** What the searches for one document's citations share. Each document has its own, so none affects another's result. */
export class Search {
  readonly budget = new SearchBudget();
  readonly suggester = new Suggester();

  /** `hashes` are all that may be looked for, so that one pass over a table or a JSON file serves them all. */
  constructor(
    readonly history: History | null,
    readonly hashes: ReadonlySet<string> = new Set(),
  ) {}
}
