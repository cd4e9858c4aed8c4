// What is known of an excerpt in one file, before and after it is judged there.
import type { Loss } from '../../model/fate.js';
import type { Allowance } from '../budget.js';
import type { Span } from '../cited-file.js';
import type { Scope } from './definitions.js';

export interface Clues {
  /** Where the search for its exact text found it. */
  exact: Span | null;
  /** The innermost definition around it that still exists. */
  scope: Scope | null;
  allowance: Allowance;
}

/** The lines of a definition, a node or a section in both versions. */
export type LinesScope = Record<'old' | 'now', Span>;

export type Located =
  | { state: 'found'; span: Span; besideChange?: true }
  /** It is at `span`, and no longer says or does the same. */
  | { state: 'changed'; span: Span; loss: Loss; isSuccessor: boolean };

/** `scope` is where it stood. `unlessEdited` is a copy in other surroundings, which counts if nothing replaced it there. */
export type Judgement = Located | { state: 'lost'; scope?: LinesScope | null; unlessEdited?: Located };

export const LOST: Judgement = { state: 'lost' };
